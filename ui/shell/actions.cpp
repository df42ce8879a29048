#include "ui/shell/actions.h"

#include "ui/shell/help.h"
#include "ui/shell/model_form.h"
#include "ui/shell/opener.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/theme.h"

#include <QMenuBar>

namespace neuronlab {

Actions::Actions(Session& session, Opener& opener, QWidget* window)
    : QObject(window), session_(session), window_(window) {
    const auto usual = QKeySequence::keyBindings;
    open = make(tr("&Open data…"), tr("Opens a table of rows, such as a CSV file."),
                usual(QKeySequence::Open), [&opener] { opener.askForFile(); });
    columns =
        make(tr("&Columns and classes…"), tr("Chooses the target, the classes and the inputs."), {},
             [&opener] { opener.askForColumns(); });
    quit = make(tr("&Quit"), tr("Closes Neuron Lab."), {Qt::CTRL | Qt::Key_Q},
                [window] { window->close(); });
    undo = make(tr("&Undo"), tr("Takes back the last edit."), usual(QKeySequence::Undo),
                [&session] { session.undo(); });
    QList<QKeySequence> redoKeys = usual(QKeySequence::Redo);
    for (const QKeySequence& keys :
         {QKeySequence(Qt::CTRL | Qt::Key_Y), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z)}) {
        if (!redoKeys.contains(keys)) {
            redoKeys << keys;
        }
    }
    redo = make(tr("&Redo"), tr("Makes the edit again."), redoKeys, [&session] { session.redo(); });
    makeRunActions();
    makeViewActions();
    dark = make(tr("&Dark"), tr("Switches between light and dark."), {},
                [this] { setTheme(dark->isChecked() ? Shade::Dark : Shade::Light, theme().zoom); });
    dark->setCheckable(true);
    followTheme(dark, [this] { dark->setChecked(theme().shade == Shade::Dark); });
    help = make(tr("&Keys and mouse"), tr("Lists the keys."), usual(QKeySequence::HelpContents),
                [this] { showKeys(*this, window_); });
    about = make(tr("&About"), tr("The version, the licence and the credits."), {},
                 [window] { showAbout(window); });

    connect(&session, &Session::presented, this, &Actions::enable);
    connect(&session.playback(), &Playback::changed, this, &Actions::enable);
    enable();
}

void Actions::makeRunActions() {
    const auto moving = [this](Move how) { return [this, how] { session_.move(how); }; };
    play = make(tr("&Play"), tr("Trains on by itself, or pauses."), {Qt::Key_Space},
                [this] { session_.setPlaying(!session_.playback().isPlaying()); });
    play->setCheckable(true);
    play->setAutoRepeat(false);
    step = make(tr("&Step"), tr("Learns from one row, or one batch."), {Qt::Key_Right},
                moving(Move::StepOn));
    back = make(tr("&Back"), tr("Goes one step back."), {Qt::Key_Left}, moving(Move::StepBack));
    phase = make(tr("Next p&hase"),
                 tr("Unfolds a step in four phases: pick a row, sum, compare, update."),
                 {Qt::Key_PageDown}, moving(Move::PhaseOn));
    phaseBack = make(tr("Phase b&ack"), tr("Goes one phase back."), {Qt::Key_PageUp},
                     moving(Move::PhaseBack));
    epoch = make(tr("Finish the &epoch"), tr("Trains until every row has had its turn."),
                 {Qt::Key_E}, moving(Move::Epoch));
    mistake = make(tr("Next &mistake"), tr("Trains until the next row is a wrong one."),
                   {Qt::Key_M}, moving(Move::Mistake));
    restart =
        make(tr("&Restart"), tr("Goes back to the starting weights, with the present settings."),
             {Qt::Key_Home}, [this] { session_.restart(); });
    newStart = make(tr("&New random start"), tr("Restarts from other small random weights."),
                    {Qt::Key_N}, [this] { drawNewStart(session_); });
    zeroStart = make(tr("Start from &zero"), tr("Restarts with the weights at 0."), {},
                     [this] { startFromZero(session_); });
}

void Actions::makeViewActions() {
    experiment = make(tr("&Experiment"), tr("One run, with all its numbers."),
                      {Qt::CTRL | Qt::Key_1}, [this] { session_.setRacing(false); });
    rates = make(tr("Compare &rates"), tr("Several rates from one start."), {Qt::CTRL | Qt::Key_2},
                 [this] { session_.setRacing(true); });
    const auto toggle = [this](const QString& text, const QString& idea, bool Look::* part) {
        QAction* action = make(text, idea, {}, [this, part] {
            session_.changeLook([part](Look& look) { look.*part = !(look.*part); });
        });
        action->setCheckable(true);
        return action;
    };
    twoTone = toggle(tr("&Two-tone boundary"),
                     tr("Shades by the answer alone, not by how sure it is."), &Look::twoTone);
    hideHeldOut = toggle(tr("&Hide held-out rows"), tr("Plots only the rows that are trained on."),
                         &Look::hidesHeldOut);
}

QAction* Actions::make(const QString& text, const QString& idea, const QList<QKeySequence>& keys,
                       const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setToolTip(idea);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, [act] {
        NumberField::finishTyping();
        act();
    });
    window_->addAction(action);
    return action;
}

void Actions::enable() {
    const Frame* frame = session_.frame().get();
    for (QAction* onwards : {play, step, phase, epoch, mistake}) {
        onwards->setEnabled(frame != nullptr && frame->canGoOn() &&
                            (onwards != mistake || !frame->race));
    }
    for (QAction* backwards : {back, phaseBack, restart}) {
        backwards->setEnabled(frame != nullptr && frame->cursor() != Cursor{});
    }
    play->setChecked(session_.playback().isPlaying());

    const QUndoStack& stack = session_.undoStack();
    undo->setEnabled(stack.canUndo());
    redo->setEnabled(stack.canRedo());
    undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
    redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
}

void Actions::fill(QMenuBar& bar) const {
    const auto menu = [&](const QString& title, std::initializer_list<QAction*> entries) {
        QMenu* added = bar.addMenu(title);
        for (QAction* entry : entries) {
            if (entry == nullptr) {
                added->addSeparator();
            } else {
                added->addAction(entry);
            }
        }
    };
    menu(tr("&File"), {open, columns, nullptr, quit});
    menu(tr("&Edit"), {undo, redo});
    menu(tr("&Run"), {play, nullptr, step, back, phase, phaseBack, epoch, mistake, nullptr, restart,
                      newStart, zeroStart});
    menu(tr("&View"), {experiment, rates, nullptr, twoTone, hideHeldOut, nullptr, dark});
    menu(tr("&Help"), {help, about});
}

} // namespace neuronlab
