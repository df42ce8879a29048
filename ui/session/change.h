// The one kind of undo entry: the experiment and the place in it, before and after.
#pragma once

#include "core/analysis/request.h"

#include <QUndoCommand>

namespace neuronlab {

struct Position {
    Cursor cursor;
    std::int64_t furthest = 0; ///< The last step that has been reached, where the timeline ends.
};

struct Snapshot {
    Experiment experiment;
    Position run;
    std::vector<double> rates; ///< Of the race. None means the suggested ones.
    Position race{{openingStep}};
};

/// Undo and redo both swap, so redo returns to the very step that undo left.
class Change : public QUndoCommand {
public:
    /// `continues` makes it one entry with the change before, as in a drag.
    Change(const QString& text, Snapshot& current, Snapshot after, bool continues)
        : QUndoCommand(text), current_(current), other_(std::move(after)), continues_(continues) {}

    void undo() override { std::swap(current_, other_); }
    void redo() override { std::swap(current_, other_); }

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* later) override {
        return static_cast<const Change*>(later)->continues_;
    }

private:
    Snapshot& current_;
    Snapshot other_;
    bool continues_;
};

} // namespace neuronlab
