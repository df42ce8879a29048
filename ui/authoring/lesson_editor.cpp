#include "ui/authoring/lesson_editor.h"

#include "ui/authoring/fault_list.h"
#include "ui/authoring/live_page.h"
#include "ui/authoring/take_panel.h"
#include "ui/authoring/text_pane.h"
#include "ui/dialogs/dialog.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/own_lessons.h"
#include "ui/lessons/tutor.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QAction>
#include <QEvent>
#include <QFileInfo>

namespace neuronlab {

LessonEditor::LessonEditor(Session& session, Document& document, Tutor& tutor,
                           const ViewNamer& viewName, QWidget* window)
    : QWidget(window), session_(session), document_(document), tutor_(tutor), window_(window),
      source_(window), pane_(new TextPane), live_(new LivePage(*pane_, tutor)),
      take_(new TakePanel(session, tutor, *live_)), faults_(new FaultList),
      name_(new Label({}, Type::Title, &Theme::ink)) {
    setAccessibleName(tr("Lesson editor"));
    live_->setParent(this);
    makeActions();
    layOut(viewName);
    connectParts();
    followTheme(this, [this] { refresh(); });
}

QAction* LessonEditor::makeAction(const QString& text, const QString& idea,
                                  const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setToolTip(idea);
    connect(action, &QAction::triggered, this, [act] {
        NumberField::finishTyping();
        act();
    });
    return action;
}

void LessonEditor::makeActions() {
    start_ =
        makeAction(tr("Start a &lesson from this…"),
                   tr("Writes your experiment as the first page of a lesson, and opens its text."),
                   [this] { askToStart(); });
    copy_ = makeAction(
        tr("Start &from a copy of this lesson…"),
        tr("Writes this lesson of the course as a file of your own, and opens its text."),
        [this] { askToCopy(); });
    edit_ = makeAction(tr("E&dit the lesson"),
                       tr("Opens the text of your lesson beside its pages."), [this] {
                           if (tutor_.isTeaching() && !tutor_.file().isEmpty()) {
                               edit(tutor_.file(), tutor_.pageNumber());
                           } else {
                               edit(source_.path());
                           }
                       });
    addPage_ =
        makeAction(tr("Add this to the lesson as a pa&ge"),
                   tr("Adds a page with what is on screen to the lesson that you are writing."),
                   [this] { addPageOf(session_.scene()); });
    takeSetup_ =
        makeAction(tr("Ma&ke this the page's setup"),
                   tr("Writes what is on screen as the setup of the page that you are writing."),
                   [this] { keep({session_.scene()}, [this] { showText(); }); });
    save_ = makeAction(tr("Save the lesson"), tr("Writes the text to its file."),
                       [this] { source_.save(); });
    saveAs_ = makeAction(tr("Save the lesson as…"), tr("Saves it under another name."),
                         [this] { source_.saveAs(); });
    save_->setShortcuts(QKeySequence::Save);
    saveAs_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    addActions({save_, saveAs_}); // Their keys work only while the editor is on screen.
}

void LessonEditor::connectParts() {
    connect(pane_, &TextPane::textChanged, this, [this] {
        if (source_.isOpen()) {
            source_.setText(pane_->text());
        }
    });
    connect(pane_, &TextPane::cursorPositionChanged, this, &LessonEditor::refresh);
    connect(faults_, &FaultList::lineAsked, this, [this](qsizetype line) {
        pane_->goTo(line);
        pane_->setFocus();
    });
    connect(live_, &LivePage::changed, this, &LessonEditor::followSource);
    connect(&source_, &LessonSource::stateChanged, this, &LessonEditor::followSource);
    connect(&source_, &LessonSource::stateChanged, this, &LessonEditor::editingChanged);
    connect(&source_, &LessonSource::reloaded, this,
            [this] { pane_->changeTo(QString(source_.text())); });
    connect(take_, &TakePanel::toggled, this, [this] {
        refresh();
        emit editingChanged();
        if (!take_->isOn() && isEditing()) {
            live_->show();
        }
    });
    connect(take_, &TakePanel::kept, this,
            [this](const Take& take) { keep(take, [this] { showText(); }); });
    connect(take_, &TakePanel::interrupted, this, [this](const Take& take) {
        // Once whatever has taken its place is on screen.
        QTimer::singleShot(0, this, [this, take] { askToKeep(take, false, [] {}); });
    });
    connect(&tutor_, &Tutor::turned, this, &LessonEditor::followTutor);
    connect(live_, &LivePage::shown, pane_, qOverload<>(&QWidget::setFocus));
    connect(&session_, &Session::workspaceChanged, this, &LessonEditor::refresh);
    connect(&OwnLessons::of(tutor_), &OwnLessons::editAsked, this,
            [this](const QString& file, qsizetype line) {
                open(file, [this, line] {
                    if (line > 0) {
                        pane_->goTo(line);
                    }
                });
            });
}

bool LessonEditor::isEditing() const {
    return source_.isOpen() && tutor_.isPreviewing();
}

bool LessonEditor::isTaking() const {
    return take_->isOn();
}

bool LessonEditor::isAtRest() const {
    return !live_->isBusy();
}

bool LessonEditor::mayClose() {
    if (!source_.isModified() && !take_->work()) {
        return true;
    }
    whenSafe([this] { window_->close(); });
    return false;
}

void LessonEditor::whenSafe(const std::function<void()>& then) {
    afterTake([this, then] { source_.whenSafe(then); });
}

void LessonEditor::offerUnsavedText() {
    const QStringList unsaved = UnsavedText::files();
    if (unsaved.isEmpty()) {
        return;
    }
    auto* dialog = new Dialog(tr("Go on with your lesson?"), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(
        tr("“%1” has text that was not saved. It has been kept, and waits under Your lessons.")
            .arg(QFileInfo(unsaved.back()).fileName()));
    dialog->addOther(tr("Later"), tr("Leaves the text waiting."));
    dialog->addAccept(tr("Edit it"), tr("Opens the lesson with that text."));
    connect(
        dialog, &QDialog::accepted, this, [this, file = unsaved.back()] { edit(file); },
        Qt::QueuedConnection);
    dialog->open();
}

bool LessonEditor::event(QEvent* event) {
    // The person may be back from another program.
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show) {
        QTimer::singleShot(0, &source_, &LessonSource::followFile);
    }
    return QWidget::event(event);
}

void LessonEditor::edit(const QString& path, std::optional<std::size_t> page) {
    open(path, [this, page] {
        const LessonText text(pane_->text());
        if (page && *page < text.pages().size() && *page != text.pageAt(pane_->line())) {
            pane_->goTo(text.pages()[*page].whole.first);
        }
    });
}

void LessonEditor::open(const QString& path, const std::function<void()>& placeCursor) {
    afterTake([this, placeCursor, file = lastingPathOf(path)] {
        if (file == source_.path()) {
            source_.followFile();
            placeCursor();
            showText();
            return;
        }
        source_.open(file, [this, placeCursor] {
            pane_->setPlainText(QString(source_.text()));
            live_->beginAfresh();
            live_->setFile(source_.path());
            placeCursor();
            showText();
        });
    });
}

void LessonEditor::showText() {
    isFolded_ = false;
    live_->show();
}

void LessonEditor::finish() {
    source_.whenSafe([this] { source_.close(); });
}

/// A little later, as another file may be about to take the place of the one that was closed.
void LessonEditor::leaveIfClosed() {
    QTimer::singleShot(0, this, [this] {
        if (!source_.isOpen() && tutor_.isPreviewing()) {
            tutor_.showList();
        }
    });
}

void LessonEditor::followTutor() {
    if (isEditing() && !take_->isOn() && !live_->isFollowing()) {
        live_->show(); // Back from another tab, to a page that stood in for the lesson's.
    }
    const bool opensFile =
        tutor_.isTeaching() && !tutor_.isPreviewing() && !tutor_.file().isEmpty();
    const LessonPtr lesson = opensFile ? tutor_.lesson() : nullptr;
    // A lesson is never opened without the text that its file lacks.
    if (lesson && std::exchange(opened_, lesson).lock() != lesson &&
        !UnsavedText::namesFor(lastingPathOf(tutor_.file())).isEmpty()) {
        QTimer::singleShot(0, edit_, &QAction::trigger);
    }
    leaveIfClosed();
    refresh();
}

void LessonEditor::followSource() {
    live_->setFile(source_.path());
    const bool isOfTheFile = !source_.isModified() && !live_->isBehind();
    if (!source_.isOpen()) {
        take_->end();
        live_->beginAfresh();
        leaveIfClosed();
    } else if (live_->page() != nullptr && isOfTheFile) {
        OwnLessons::of(tutor_).note(source_.path(), *live_->lesson(), live_->refusedLine());
    } else if (live_->refusedLine() > 0 && isOfTheFile) {
        OwnLessons::of(tutor_).noteFault(source_.path(), live_->refusedLine());
    }
    source_.setRefusedLine(live_->refusedLine());
    refresh();
}

/// A take is of the page that the text describes. If that is still being read, `retry` follows.
bool LessonEditor::mayBeginTake(void (LessonEditor::*retry)()) {
    if (!isEditing() || take_->isOn()) {
        return false;
    }
    if (live_->isBehind()) {
        connect(live_, &LivePage::changed, this, retry, Qt::SingleShotConnection);
        return false;
    }
    return live_->lesson() != nullptr;
}

void LessonEditor::setUp() {
    if (mayBeginTake(&LessonEditor::setUp)) {
        take_->beginSetup();
    }
}

void LessonEditor::record() {
    if (!mayBeginTake(&LessonEditor::record)) {
        return;
    }
    const PagePtr page = live_->page();
    if (page == nullptr) {
        Dialog::tell(window_, tr("This page has a fault"),
                     tr("Mend it, and then record its solution."));
    } else if (page->controls == Controls{} && !page->shows(ViewKind::Practice) &&
               !page->shows(ViewKind::Chain) && !page->shows(ViewKind::Slope)) {
        Dialog::tell(window_, tr("This page has no controls"),
                     tr("A solution can use only what the student can. Tick some under Add › "
                        "Controls. Questions need no solution."));
    } else {
        take_->beginRecording();
    }
}

} // namespace neuronlab
