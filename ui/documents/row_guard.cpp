#include "ui/documents/row_guard.h"

#include "core/analysis/frames/hand_rows.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/button.h"

#include <QGuiApplication>

#include <memory>
#include <utility>

namespace neuronlab {

RowGuard::RowGuard(Session& session, QWidget* window) : session_(session), window_(window) {
    wait_.setSingleShot(true);
    connect(&session, &Session::changedFrom, this, &RowGuard::check);
    connect(&wait_, &QTimer::timeout, this, &RowGuard::ask);
}

void RowGuard::dismiss() {
    wait_.stop();
    before_.reset();
}

void RowGuard::check(const SessionSnapshot& before) {
    if (!before_ && !session_.isBorrowed() &&
        dropsHandRows(before.experiment, before.step, session_.experiment())) {
        before_ = before;
        wait_.start(0);
    }
}

void RowGuard::ask() {
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        wait_.start(50); // A dialog would break into the drag.
        return;
    }
    const SessionSnapshot before = *std::exchange(before_, std::nullopt);
    const auto areGone = [this, before] {
        return !session_.isBorrowed() &&
               dropsHandRows(before.experiment, before.step, session_.experiment());
    };
    if (!areGone()) {
        return;
    }
    session_.setPlaying(false);
    const QString why =
        tr("This change drops rows that you made by hand. Rows belong to the step at which they "
           "were made, so other data drop them, and so does a change at an earlier step.");
    auto* dialog = new Dialog(tr("Keep the rows that you made?"), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(why);
    dialog->setAccessibleDescription(why);
    const Button* drop =
        dialog->addOther(tr("Drop them"), tr("Goes on without them. Undo still brings them back."));
    dialog->addAccept(tr("Keep them"), tr("Takes the change back."));
    // Esc keeps them too, so this waits until it is known which button closed the dialog.
    const auto keeps = std::make_shared<bool>(true);
    connect(drop, &Button::clicked, this, [keeps] { *keeps = false; });
    connect(
        dialog, &QDialog::finished, this,
        [this, keeps, areGone] {
            while (*keeps && areGone() && session_.undoStack().canUndo()) {
                session_.undo();
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace neuronlab
