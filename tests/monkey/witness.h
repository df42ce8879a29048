// Writes down what really happens in a window, as an action may well hit nothing.
#pragma once

#include "tests/monkey/diary.h"
#include "tests/ui/lab.h"

namespace neuronlab {

class Witness : public QObject {
public:
    Witness(Lab& lab, Diary& diary);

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

    Lab& lab_;
    Diary& diary_;
    Seen before_;
};

} // namespace neuronlab
