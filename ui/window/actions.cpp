#include "ui/window/actions.h"

#include "ui/authoring/lesson_editor.h"
#include "ui/documents/document.h"
#include "ui/documents/opener.h"
#include "ui/export/exporter.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/files.h"
#include "ui/presenting/presenter.h"
#include "ui/session/row_commands.h"
#include "ui/style/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/window/help.h"
#include "ui/window/language_menu.h"
#include "ui/window/predict_dialog.h"

#include <QDir>
#include <QMenuBar>
#include <QSettings>

namespace neuronlab {

Actions::Actions(const Targets& targets, QWidget* window)
    : QObject(window), exporter(new Exporter(targets.session, targets.document, window)),
      recent(new QMenu(tr("Open &recent"), window)), language(new LanguageMenu(window)),
      session_(targets.session), tutor_(targets.tutor), presenter_(targets.presenter),
      window_(window) {
    Session& session = targets.session;
    const auto usual = QKeySequence::keyBindings;
    makeFileActions(targets.document, targets.opener);
    makeDataActions(targets.opener);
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
    makeTabActions();
    makeViewActions();
    makeLessonActions(targets.document);
    writing = targets.editor.menuActions();
    makeClassActions(targets.editor);
    makePresentingActions();
    makePointerActions();
    dark = make(tr("&Dark"), tr("Switches between light and dark."), {}, [this] {
        setTheme(dark->isChecked() ? ColourScheme::Dark : ColourScheme::Light, theme().zoom);
        QSettings().setValue("dark", dark->isChecked());
    });
    dark->setCheckable(true);
    followTheme(dark, [this] { dark->setChecked(theme().colourScheme == ColourScheme::Dark); });
    still = make(tr("Reduce &motion"), tr("No animations, and fast play is drawn once a second."),
                 {}, [this] {
                     setTheme(theme().colourScheme, theme().zoom,
                              {theme().viewing.leastText, still->isChecked()});
                     QSettings().setValue("still", still->isChecked());
                 });
    still->setCheckable(true);
    still->setChecked(theme().viewing.still);
    help = make(tr("&Keys and glossary"), tr("Lists the keys, and explains the words."),
                usual(QKeySequence::HelpContents), [this] { showKeys(*this, window_); });
    about = make(tr("&About"), tr("The version, the licence and the credits."), {},
                 [window] { showAbout(window); });

    connect(&session, &Session::presented, this, &Actions::enable);
    connect(&session, &Session::delayChanged, this, &Actions::enable);
    connect(&session.playback(), &Playback::changed, this, &Actions::enable);
    connect(&session, &Session::controlsChanged, this, &Actions::enable);
    connect(&session, &Session::racingChanged, this, &Actions::enable);
    connect(&tutor_, &Tutor::turned, this, &Actions::enable);
    connect(&presenter_, &Presenter::changed, this, &Actions::enable);
    enable();
}

void Actions::makeFileActions(Document& document, Opener& opener) {
    const auto usual = QKeySequence::keyBindings;
    open = make(tr("&Open…"), tr("Opens a table, such as a CSV file, or a saved experiment."),
                usual(QKeySequence::Open), [&opener] { opener.askForFile(); });
    save = make(tr("&Save"), tr("Saves the experiment with its data, at this step."),
                usual(QKeySequence::Save), [&document] { document.save(); });
    saveAs = make(tr("Save &as…"), tr("Saves it under another name."),
                  {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&document] { document.saveAs(); });
    copy =
        make(tr("&Copy as a picture"), tr("Copies the view under the mouse, or else the window."),
             usual(QKeySequence::Copy), [this] { exporter->copyPointedView(); });
    quit = make(tr("&Quit"), tr("Closes Neuron Lab."), {Qt::CTRL | Qt::Key_Q},
                [this] { window_->close(); });
    quit->setVisible(files().pageAddress().isEmpty());
    recent->menuAction()->setVisible(files().keepsPaths());
    connect(recent, &QMenu::aboutToShow, this, [this, &opener] {
        recent->clear();
        for (const QString& path : Document::recentFiles()) {
            const QFileInfo file(path);
            recent->addAction(
                QString(file.fileName() + "  –  " + file.dir().dirName()).replace('&', "&&"), this,
                [&opener, path] { opener.openFile(path); });
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("None yet"))->setEnabled(false);
        }
    });
}

void Actions::makeDataActions(Opener& opener) {
    paste = make(tr("&Paste cells or a link"),
                 tr("Opens cells that were copied from a spreadsheet, or a link."),
                 QKeySequence::keyBindings(QKeySequence::Paste), [&opener] { opener.paste(); });
    columns = make(tr("&Columns and classes…"), tr("Shows how the data were read, and changes it."),
                   {}, [&opener] { opener.askForColumns(); });
    blank = make(tr("&Draw your own"), tr("A sheet on which to click and spray points."), {},
                 [&opener] { opener.openBlank(); });
    exercise = make(tr("&Type an exercise…"),
                    tr("Takes a book's rows and weights, typed or pasted as matrices."), {},
                    [&opener] { opener.askForExercise(); });
    matrices = make(tr("&Weights as matrices…"),
                    tr("Shows each layer's weights as a matrix, to change or to paste over."), {},
                    [&opener] { opener.askForMatrices(); });
    newRow =
        make(tr("Add a &row"),
             tr("Adds a row like the one in the diagram, to change in the table."), {}, [this] {
                 addRowLike(session_, *session_.rows(),
                            session_.frame() ? session_.frame()->shownRow.row.value_or(0) : 0);
             });
    newInput =
        make(tr("Add an &input"), tr("Adds a column."), {}, [this] { session_.act(AddInput{}); });
    predict = make(tr("Pr&edict a row…"), tr("Answers a row that you type."), {Qt::Key_P}, [this] {
        if (const FramePtr frame = session_.frame(); frame != nullptr) {
            session_.setPlaying(false);
            auto* dialog = new PredictDialog(*frame, window_);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        }
    });
}

void Actions::makeRunActions() {
    const auto moving = [this](Move how) { return [this, how] { session_.move(how); }; };
    play = make(tr("&Play"), tr("Trains on by itself, or pauses."), {Qt::Key_Space}, [this] {
        presenter_.isOn() ? presenter_.play() : session_.setPlaying(!session_.isPlaying());
    });
    play->setCheckable(true);
    play->setAutoRepeat(false);
    step = make(tr("&Step"), tr("Learns from one row, or one batch."), {Qt::Key_Right},
                moving(Move::StepOn));
    back = make(tr("&Back"), tr("Goes one step back."), {Qt::Key_Left}, moving(Move::StepBack));
    phase = make(
        tr("Next p&hase"),
        tr("Unfolds a step a little at a time: a phase, a layer, or a factor of the chain rule."),
        {Qt::Key_PageDown},
        [this] { presenter_.isOn() ? presenter_.onward() : session_.phase(true); });
    phaseBack = make(tr("Phase b&ack"), tr("Goes one phase back."), {Qt::Key_PageUp},
                     [this] { presenter_.isOn() ? presenter_.backward() : session_.phase(false); });
    epoch = make(tr("Finish the &epoch"), tr("Trains until every row has had its turn."),
                 {Qt::Key_E}, moving(Move::Epoch));
    mistake = make(tr("Next &mistake"), tr("Trains until the next row is a wrong one."),
                   {Qt::Key_M}, moving(Move::Mistake));
    restart =
        make(tr("&Restart"), tr("Goes back to the starting weights, with the present settings."),
             {Qt::Key_Home}, [this] { session_.act(Restart{}); });
    newStart = make(tr("&New random start"), tr("Restarts from other small random weights."),
                    {Qt::Key_N}, [this] { session_.drawNewStart(); });
    zeroStart = make(tr("Start from &zero"), tr("Restarts with the weights at 0."), {},
                     [this] { session_.act(ZeroStart{}); });
}

void Actions::makeViewActions() {
    const auto toggle = [this](const QString& text, const QString& idea, bool ViewRequest::* part) {
        QAction* action = make(text, idea, {}, [this, part] {
            session_.changeViewRequest(
                [part](ViewRequest& viewRequest) { viewRequest.*part = !(viewRequest.*part); });
        });
        action->setCheckable(true);
        return action;
    };
    twoTone =
        toggle(tr("&Two-tone boundary"), tr("Shades by the answer alone, not by how sure it is."),
               &ViewRequest::twoTone);
    hideHeldOut = toggle(tr("&Hide held-out rows"), tr("Plots only the rows that are trained on."),
                         &ViewRequest::hidesHeldOut);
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
    const bool listing = tutor_.isOpen() && !tutor_.isTeaching();
    const auto may = [&](Control control) {
        return frame != nullptr && !listing && !session_.isLocked() && session_.allows(control);
    };
    const bool goesOn = frame != nullptr && frame->canGoOn();
    const bool hasBegun = frame != nullptr && frame->cursor() != Cursor{};
    play->setEnabled((goesOn || presenter_.canPlayAgain()) && may(Control::Play));
    step->setEnabled(goesOn && may(Control::Step));
    epoch->setEnabled(step->isEnabled());
    mistake->setEnabled(step->isEnabled() && !frame->race);
    back->setEnabled(hasBegun && may(Control::Step));
    phase->setEnabled(step->isEnabled() || presenter_.isOn());
    phaseBack->setEnabled(back->isEnabled() || presenter_.isOn());
    restart->setEnabled(hasBegun && (may(Control::Step) || may(Control::Play)));
    newStart->setEnabled(may(Control::NewStart));
    zeroStart->setEnabled(may(Control::ZeroStart));
    predict->setEnabled(may(Control::Others) && !frame->race);
    for (QAction* ofOwnWork :
         {save, saveAs, blank, exercise, matrices, newRow, newInput, columns}) {
        ofOwnWork->setEnabled(!listing && !session_.isBorrowed());
    }
    enableTeaching();
    twoTone->setChecked(session_.viewRequest().twoTone);
    hideHeldOut->setChecked(session_.viewRequest().hidesHeldOut);
    play->setChecked(session_.playback().isPlaying());

    const QUndoStack& stack = session_.undoStack();
    undo->setEnabled(stack.canUndo() && !listing);
    redo->setEnabled(stack.canRedo() && !listing);
    undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
    redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
}

void Actions::fill(QMenuBar& bar) const {
    QMenu* all = bar.addMenu(tr("&Menu"));
    const auto menu = [&](const QString& title, const QList<QAction*>& entries) {
        QMenu* added = all->addMenu(title);
        for (QAction* entry : entries) {
            if (entry == nullptr) {
                added->addSeparator();
            } else {
                added->addAction(entry);
            }
        }
    };
    menu(tr("&File"), {open, recent->menuAction(), nullptr, save, saveAs,
                       exporter->menu()->menuAction(), copyLink, nullptr, quit});
    menu(tr("&Edit"), {undo, redo, nullptr, copy, paste});
    menu(tr("&Data"), {columns, nullptr, exercise, matrices, nullptr, blank, newRow, newInput,
                       nullptr, predict});
    menu(tr("&Run"), {play, nullptr, step, back, phase, phaseBack, epoch, mistake, nullptr, restart,
                      newStart, zeroStart});
    menu(tr("&View"), {experiment, compare, lessons, nullptr, twoTone, hideHeldOut, nullptr, dark,
                       still, language->menuAction()});
    QMenu* teach = all->addMenu(tr("&Teach"));
    fillTeachMenu(*teach);
    connect(teach, &QMenu::aboutToShow, this, [this, teach] { fillTeachMenu(*teach); });
    menu(tr("&Help"), {help, about});
}

} // namespace neuronlab
