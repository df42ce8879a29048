// Gives a page of an older lesson the defaults that it was written for.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

/// Spells out what format 1 chose for a page's own table wherever the page is silent, so that its
/// goals go on holding whatever the defaults for tables have since become.
void migrateFromFormat1(Table& table, Selection& selection);

} // namespace neuronlab
