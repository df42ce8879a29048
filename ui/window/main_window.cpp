#include "ui/window/main_window.h"

#include "core/io/experiments/experiment_file.h"
#include "ui/accessibility/accessibility.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/comparing/compare_page.h"
#include "ui/dialogs/dialog.h"
#include "ui/documents/document.h"
#include "ui/documents/opener.h"
#include "ui/lessons/course_page.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/pages/experiment_page.h"
#include "ui/pages/guarded_host.h"
#include "ui/pages/page_look.h"
#include "ui/pages/stage.h"
#include "ui/pages/view_factory.h"
#include "ui/presenting/clicker.h"
#include "ui/presenting/pointer_layer.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/presenter_bar.h"
#include "ui/presenting/projection.h"
#include "ui/presenting/scene_store.h"
#include "ui/settings/settings_panel.h"
#include "ui/status/delay_panel.h"
#include "ui/status/message_strip.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/blank_screen.h"
#include "ui/widgets/control_marks.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/toast.h"
#include "ui/window/actions.h"
#include "ui/window/help.h"
#include "ui/window/language_menu.h"
#include "ui/window/top_bar.h"
#include "ui/window/transport_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QStackedLayout>

#include <cmath>

namespace neuronlab {
namespace {

/// A browser or a window manager can make the window of any size, and type and rows need some
/// height.
constexpr double leastZoom = 0.25;

constexpr int widestGap = 14; // Presenting needs its room for the views.

template <class Box>
Box* spaced() {
    auto* box = new Box;
    followTheme(box, [box] { box->setSpacing(std::min(theme().gap(), widestGap)); });
    return box;
}

/// Without its controls the bar holds only the score. Practice mostly hides that, and a prediction
/// does so for good in a students' copy.
bool needsTransport(const Tutor& tutor) {
    const Page& page = tutor.page();
    const auto hidesScore = [&](const PageGoal& goal) {
        const auto* prediction = std::get_if<PredictGoal>(&goal.test);
        return tutor.isAssigned() && prediction != nullptr && prediction->shown;
    };
    return !page.scene.hidesTargets && !page.scene.viewKinds.empty() &&
           (page.controls.train() || page.controls.has(Control::LearningRate) ||
            (!page.shows(ViewKind::Practice) && std::ranges::none_of(page.goals, hidesScore)));
}

QString fileIn(const QMimeData& dragged) {
    return dragged.urls().value(0).toLocalFile();
}

} // namespace

double zoomFor(QSize window) {
    const auto against = [&](double width, double height) {
        return std::floor(20 * std::min(window.width() / width, window.height() / height)) / 20;
    };
    return std::max({leastZoom, std::min(against(1280, 660), 1.0), against(1366, 740)});
}

MainWindow::MainWindow(Session& session)
    : session_(session), document_(new Document(session, this)), tutor_(new Tutor(session, this)),
      opener_(new Opener(session, *document_, this)), presenter_(makePresenter()),
      editor_(new LessonEditor(
          session, *document_, *tutor_, [](ViewKind viewKind) { return wordsAbout(viewKind).name; },
          this)),
      actions_(new Actions({session, *document_, *opener_, *tutor_, *presenter_, *editor_}, this)),
      topBar_(new TopBar(*actions_)), experiment_(new ExperimentPage(session)),
      compare_(new ComparePage(session)),
      course_(new CoursePage(*tutor_, {actions_->openLesson, actions_->writing.front()})),
      stage_(new Stage(session)), message_(new MessageStrip(session)),
      transport_(new TransportBar(session, *actions_)),
      presenterBar_(new PresenterBar(session, stage_->guard(), *presenter_,
                                     {actions_->previousPage,
                                      actions_->nextPage,
                                      actions_->restart,
                                      actions_->play,
                                      actions_->chooseViews,
                                      actions_->leave,
                                      {actions_->pen, actions_->spotlight, actions_->zoom,
                                       actions_->wipe, actions_->mouseEdits}})),
      settings_(new SettingsPanel(session, *opener_)),
      lesson_(new LessonPanel(session, *tutor_,
                              {actions_->previousPage, actions_->nextPage, actions_->reloadLesson,
                               actions_->openPage, actions_->handIn})),
      marks_(new ControlMarks(this)) {
    setWindowIcon(QIcon(":/icons/neuronlab.svg"));
    setAcceptDrops(true);
    setMinimumSize(640, 330);       // At half the zoom, for a small screen at a large scale.
    setFocusPolicy(Qt::ClickFocus); // A click beside a field ends the typing in it.
    addParts();
    showParts();
    setFocus();

    connect(&session, &Session::racingChanged, this, &MainWindow::showParts);
    connect(tutor_, &Tutor::turned, this, &MainWindow::showParts);
    connect(editor_, &LessonEditor::editingChanged, this, &MainWindow::showParts);
    connect(presenter_, &Presenter::changed, this, &MainWindow::followPresenter);
    connect(tutor_, &Tutor::advanced, this, [this] { marks_->pointAt(tutor_->pointed()); });
    connect(&session, &Session::presented, marks_, qOverload<>(&QWidget::update));
    addPresentingParts();
    connect(document_, &Document::replacing, tutor_, [this] { tutor_->setOpen(false); });
    connect(opener_, &Opener::lessonChosen, this, [this](const QString& path, const QString& page) {
        openLessonFile(path, *tutor_, this, page);
    });
    connect(opener_, &Opener::lessonLinked, this,
            [this](const LessonLink& link) { tutor_->begin(link.lesson, {}, link.page); });
    connect(lesson_, &LessonPanel::termAsked, this,
            [this](const QString& term) { showKeys(*actions_, this, term); });
    connect(message_, &MessageStrip::invitationTaken, tutor_, &Tutor::resumeCourse);
    connect(actions_->language, &LanguageMenu::chosen, this, [this](const QString& code) {
        editor_->whenSafe([this, code] { emit languageChosen(code); });
    });
    new DelayPanel(session, this);
    new Accessibility(session, this);
    connect(&session, &Session::refused, this,
            [this](const QString& why) { Dialog::tell(this, tr("That cannot be done"), why); });
}

/// Views that are hidden and fields that are left say so, while all that listens is still whole.
MainWindow::~MainWindow() {
    hide();
    // The focus may be in a dialog, or have come back to the window after it was closed.
    if (QWidget* focused = QApplication::focusWidget();
        findChildren<QWidget*>().contains(focused)) {
        focused->clearFocus();
    }
}

Presenter* MainWindow::makePresenter() {
    const auto labViews = [this] {
        return session_.isRacing() ? compare_->leadingViews() : experiment_->leadingViews();
    };
    const auto look = [this] {
        return pages_->currentWidget() == stage_ ? stage_->look()
                                                 : lookOf(*pages_->currentWidget());
    };
    const auto open = [this](const Scene& scene, const std::function<void()>& then) {
        document_->open(
            {scene.experiment, scene.race ? 0 : scene.step, scene.race.value_or(Comparison{})},
            then);
    };
    const auto arrangeLab = [this](const Scene& scene) {
        scene.race ? compare_->bringForward(scene.viewKinds)
                   : experiment_->bringForward(scene.viewKinds);
        giveLook(*pages_->currentWidget(), scene.look != nullptr ? *scene.look : Look{});
    };
    return new Presenter(session_, *tutor_, {labViews, look, open, arrangeLab}, this);
}

void MainWindow::addPresentingParts() {
    auto* pointer = new PointerLayer(
        session_, *presenter_, *stage_,
        {actions_->pen, actions_->spotlight, actions_->mouseEdits, actions_->zoom, actions_->wipe});
    new Clicker({session_, *presenter_, *pointer, *actions_->play, *actions_->blankScreen}, this);
    projection_ = new Projection(*presenter_, *actions_->swapScreens, this);
    connect(actions_->blankScreen, &QAction::triggered, new BlankScreen(this), &BlankScreen::drop);
    connect(document_, &Document::replacing, presenter_, &Presenter::forgetPlace);
    connect(&presenter_->scenes(), &SceneStore::added, this, [this](int number) {
        const SceneStore& store = presenter_->scenes();
        Toast::say(*this, store.lectures().all().size() == 1
                              ? tr("Kept as scene %1.").arg(number)
                              : tr("Kept as scene %1 of “%2”.")
                                    .arg(number)
                                    .arg(store.lectures().find(store.lecture())->name));
    });
}

void MainWindow::offerCourse() {
    if (const Progress::Place place = Progress::place(); place.isOpen) {
        tutor_->resumeCourse();
    } else if (!place.isFinished) {
        message_->invite(place.lesson.isEmpty() ? tr("New here? Start the course")
                                                : tr("Go on with the course"));
    }
    editor_->offerUnsavedText();
}

/// In the order in which Tab reaches them.
void MainWindow::addParts() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* middle = spaced<QHBoxLayout>();
    auto* views = spaced<QVBoxLayout>();
    pages_ = new QStackedLayout;
    column->addWidget(topBar_);
    column->addLayout(middle, 1);
    views_ = new QWidget;
    views_->setLayout(views);
    views->setContentsMargins({});
    middle->addWidget(editor_);
    middle->addWidget(lesson_);
    middle->addWidget(views_, 1);
    views->addLayout(pages_, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{experiment_, compare_, course_, stage_}) {
        pages_->addWidget(page);
    }
    views->addWidget(message_);
    column->addWidget(transport_);
    column->addWidget(presenterBar_);
    middle->insertWidget(0, settings_);
    followTheme(this, [middle] {
        const int gap = std::min(theme().gap(), widestGap);
        middle->setContentsMargins(gap, gap, gap, gap);
    });
}

void MainWindow::showParts() {
    const bool presents = presenter_->isOn();
    const bool teaches = !presents && tutor_->isTeaching();
    const bool inTheLab = !presents && !tutor_->isOpen();
    stage_->setViews(presents  ? presenter_->viewKinds()
                     : teaches ? tutor_->page().scene.viewKinds
                               : std::vector<ViewKind>{},
                     presents,
                     presents  ? presenter_->look()
                     : teaches ? tutor_->page().scene.look
                               : nullptr);
    pages_->setCurrentWidget(presents || teaches   ? stage_
                             : !inTheLab           ? course_
                             : session_.isRacing() ? static_cast<QWidget*>(compare_)
                                                   : experiment_);
    topBar_->setVisible(!presents);
    presenterBar_->setVisible(presents);
    settings_->setVisible(inTheLab);
    using Beside = LessonPanel::Beside;
    lesson_->setBeside(editor_->isTaking()                            ? Beside::Take
                       : editor_->isEditing() && !editor_->isFolded() ? Beside::Text
                                                                      : Beside::Nothing);
    for (QAction* way : {actions_->previousPage, actions_->nextPage, actions_->openPage}) {
        way->setVisible(!editor_->isTaking()); // Which also turns its keys off.
    }
    lesson_->setVisible(teaches);
    editor_->setVisible(teaches && editor_->isEditing());
    views_->setVisible(!teaches || !tutor_->page().scene.viewKinds.empty());
    transport_->setVisible(inTheLab || (teaches && needsTransport(*tutor_)));
    const Page* page = presenter_->page();
    stage_->setText(presenter_->text());
    message_->setTask(presenter_->task(), page != nullptr ? page->scene.step : 0);
    message_->setVisible(presents || inTheLab ||
                         (teaches && tutor_->page().controls.train() && !session_.isRacing()));
    marks_->pointAt({});
}

void MainWindow::followPresenter() {
    const bool presents = presenter_->isOn();
    showParts();
    projection_->follow();
    if (std::exchange(presents_, presents) == presents) {
        return;
    }
    fitTheme();
    setFocus();
    marks_->pointAt(tutor_->pointed());
}

void MainWindow::fitTheme() {
    const Theme& t = theme();
    // Presenting lays out as for at least 760 × 461, so that 1920 × 1080 sets its captions in 28
    // px.
    const double large = std::max(leastZoom, std::min(width() / 760.0, height() / 461.0));
    const double zoom = presenter_->isOn() ? large : zoomFor(size());
    const int leastText = presenter_->isOn() ? qRound(12 * large) : 1;
    if (zoom != t.zoom || leastText != t.viewing.leastText) {
        setTheme(t.colourScheme, zoom, {leastText, t.viewing.still});
    }
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme().window);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitTheme();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    NumberField::finishTyping();
    if (!editor_->mayClose()) {
        event->ignore();
        return;
    }
    if (mayClose_ || !document_->isModified()) {
        document_->closeCleanly();
        return;
    }
    event->ignore();
    document_->whenSafe([this] {
        mayClose_ = true;
        close();
    });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (Clicker::isPresentationKey(*event) && !event->isAutoRepeat()) {
        actions_->present->trigger();
    } else if (event->key() == Qt::Key_Escape && !presenter_->isOn()) {
        experiment_->showAll();
    } else {
        event->ignore(); // A browser has keys of its own.
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!fileIn(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the file.
    event->accept();
    opener_->openFile(fileIn(*event->mimeData()));
}

} // namespace neuronlab
