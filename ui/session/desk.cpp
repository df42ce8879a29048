#include "ui/session/desk.h"

namespace neuronlab {
namespace {

constexpr int undoEntries = 500;

/// Undo and redo both swap, so redo returns to the very step that undo left.
class Change : public QUndoCommand {
public:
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

} // namespace

Desk::Desk(Snapshot start) : now(std::move(start)) {
    undoStack.setUndoLimit(undoEntries);
}

bool Desk::become(const QString& what, Snapshot after, bool continues) {
    if (after.experiment == now.experiment && after.rates == now.rates) {
        now = std::move(after);
        return false;
    }
    undoStack.push(new Change(what, now, std::move(after), continues));
    return true;
}

} // namespace neuronlab
