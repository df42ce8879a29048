// Answers the questions of a lesson's page and of practice.
#pragma once

#include "tests/monkey/seat.h"

namespace neuronlab {

/// The first on screen that is open and has no answer yet, or else any. False if there is none.
bool answer(Seat& seat, bool rightly);

} // namespace neuronlab
