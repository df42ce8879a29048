// The monkey's single actions. Each gives false if there was nothing to do it to.
#pragma once

#include "tests/monkey/seat.h"

namespace neuronlab {

struct Habit {
    const char* name;
    int weight;
    bool (*act)(Seat&);
    bool leaves = false; ///< It is likely to lead away from what is on screen.
};

/// By their weights.
Habit anyHabit(Dice& dice);

// Those that others ask for by name.
bool drag(Seat& seat);
bool typeText(Seat& seat);
bool typeLines(Seat& seat);
bool changeData(Seat& seat);
bool dismiss(Seat& seat);
bool answerChooser(Seat& seat);

/// Walks down the menus at random, and triggers the entry that it comes to.
bool pickAnyOf(QMenu& menu, Seat& seat);

/// Pauses, waits for the answer, and compares it with a fresh replay.
bool rest(Seat& seat);

} // namespace neuronlab
