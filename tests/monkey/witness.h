// Writes down what really happens in a window, as an action may well hit nothing.
#pragma once

#include "tests/monkey/seat.h"

namespace neuronlab {

class Witness : public QObject {
public:
    /// Of the window that the seat has now, which owns it.
    explicit Witness(Seat& seat);

    /// Compares the window with how it was at the last look.
    void observe();

private:
    struct Seen {
        Experiment experiment;
        const QUndoStack* stack = nullptr;
        int undoable = 0;
        int entries = 0;
        bool playing = false;
    };

    Seen now() const;

    const Session& session_;
    Diary& diary_;
    Seen before_;
};

} // namespace neuronlab
