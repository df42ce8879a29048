#include "ui/export/animation_dialog.h"

#include "core/io/exports/exports.h"
#include "ui/dialogs/job.h"
#include "ui/export/new_folder.h"
#include "ui/platform/files.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/views/view.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/toast.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace neuronlab {
namespace {

constexpr QSize slideSize{1280, 720};

/// The pictures among the views: tables and arithmetic cannot be read in motion.
std::vector<ViewKind> overviewOf(const std::vector<View*>& views) {
    std::vector<ViewKind> viewKinds;
    for (const ViewPlace place : {ViewPlace::Model, ViewPlace::Error, ViewPlace::Answers}) {
        const auto view = std::ranges::find(
            views, place, [](const View* one) { return definitionOf(*one->kind()).place; });
        if (view != views.end()) {
            viewKinds.push_back(*(*view)->kind());
        }
    }
    return viewKinds;
}

void write(QWidget* window, const QString& path, const AnimationPlan& plan,
           std::unique_ptr<AnimatedFigure> figure) {
    const QString file = QFileInfo(path).fileName();
    Job* job = Job::start(window, AnimationDialog::tr("Drawing %1").arg(file),
                          AnimationDialog::tr("Cannot save %1").arg(file), Job::Cancel::Allowed,
                          [=, drawn = figure.get()](const ReadWatch& watch) {
                              const Animation animation = animate(plan, *drawn, watch);
                              if (plan.asGif) {
                                  writeTextFile(path, animation.gif);
                              } else {
                                  writeFileSet(path, animation.frames, Existing::Keep);
                              }
                              return [window, said = files().deliver(path).confirmation] {
                                  Toast::say(*window, said);
                              };
                          });
    figure.release()->setParent(job); // A job's thread ends before its children do.
}

} // namespace

void AnimationDialog::offer(QWidget* window, const Session& session, std::vector<View*> views,
                            const QString& name) {
    std::erase_if(views, [](const View* view) { return !canAnimate(*view->kind()); });
    if (!views.empty()) {
        (new AnimationDialog(window, session, views, name))->open();
    }
}

AnimationDialog::AnimationDialog(QWidget* window, const Session& session,
                                 const std::vector<View*>& views, QString name)
    : Dialog(tr("Animation"), window), name_(std::move(name)),
      options_{slideSize, 1, theme().colourScheme, session.viewRequest(), session.controls()},
      views_(views.begin(), views.end()), subject_(new ChoiceBox), end_(new ChoiceBox),
      seconds_(new NumberField), format_(new ChoiceBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    const Scene scene = session.scene();
    plan_ = {scene.experiment, scene.race};
    addText(tr("It plays from the start. The first steps come one by one, and the later ones in "
               "growing leaps."));

    if (scene.race) {
        subject_->addItem(tr("The whole race"));
        layouts_.push_back(raceLayout());
    } else if (const std::vector<ViewKind> overview = overviewOf(views); overview.size() > 1) {
        subject_->addItem(tr("The pictures on screen"));
        layouts_.push_back(overviewLayout(overview));
    }
    for (const View* view : views) {
        subject_->addItem(view->accessibleName());
        const Frame& frame = *view->frame();
        layouts_.push_back(viewLayout(*view->kind(), frame.state.network, *frame.examples));
    }
    setNameAndTip(subject_, tr("Shows"), tr("Several views together, or one alone."));

    // A lesson that has not let the run be played keeps its end to itself.
    const std::int64_t shown = views.front()->frame()->cursor().step;
    const bool mayGoOn = session.controls().train() && !session.isLocked();
    if (shown > 0 || !mayGoOn) {
        end_->addItem(tr("Step %1, as shown").arg(shownCount(shown)), qlonglong{shown});
    }
    if (mayGoOn && (shown == 0 || views.front()->frame()->canGoOn())) {
        end_->addItem(tr("The end of the run"), qlonglong{unlimited});
    }
    setNameAndTip(end_, tr("Up to"), tr("Where the animation ends, and begins again."));

    seconds_->setRules({.allowed = {leastSeconds, mostSeconds}, .whole = true, .step = 1});
    seconds_->setValue(usualSeconds);
    seconds_->installEventFilter(this);
    connect(seconds_, &NumberField::edited, seconds_, &NumberField::setValue);
    setNameAndTip(seconds_, tr("Seconds"),
                  tr("How long it lasts, from %1 to %2 seconds. A second has up to ten pictures.")
                      .arg(leastSeconds)
                      .arg(mostSeconds));

    format_->addItems({tr("A looping GIF"), tr("Numbered PNG frames")});
    setNameAndTip(format_, tr("Saved as"),
                  tr("A GIF plays on a slide or a web page. Frames go into a new folder, for a "
                     "video or for LaTeX."));

    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (QWidget* field : std::initializer_list<QWidget*>{subject_, end_, seconds_, format_}) {
        grid->addWidget(new Label(field->accessibleName()), row, 0);
        grid->addWidget(field, row++, 1);
    }
    content()->addLayout(grid);
    addCancel();
    addAccept(tr("Save…"), tr("Asks where to save it, and draws it."));
    connect(this, &QDialog::accepted, this, &AnimationDialog::chooseFile);
}

/// The field would take Enter to begin typing, and never pass it on to the dialog.
bool AnimationDialog::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        accept();
        return true;
    }
    return Dialog::eventFilter(watched, event);
}

void AnimationDialog::chooseFile() {
    NumberField::finishTyping();
    plan_.lastStep = end_->currentData().toLongLong();
    plan_.seconds = static_cast<int>(seconds_->value());
    plan_.asGif = format_->currentIndex() == 0;
    plan_.asFrames = !plan_.asGif;
    QWidget* window = parentWidget();
    const QString name = plan_.race ? tr("%1 race").arg(name_) : name_;
    const auto save = [window, plan = plan_, options = options_, views = views_,
                       layout = layouts_.at(subject_->currentIndex()),
                       folder = asFileName(tr("%1 frames").arg(name))](const QString& path) {
        auto figure = std::make_unique<AnimatedFigure>(layout, options);
        if (std::ranges::none_of(views, &QPointer<View>::isNull)) { // A lesson's views can go.
            figure->takeAfter(std::vector<View*>(views.begin(), views.end()));
        }
        write(window, plan.asGif ? path : newFolderIn(path, folder), plan, std::move(figure));
    };
    // Once this dialog has gone, as the chooser must have the focus.
    QMetaObject::invokeMethod(
        window,
        [=, asGif = plan_.asGif] {
            if (asGif) {
                files().askToSave(window, tr("Save an animation"), name, {tr("Animation (*.gif)")},
                                  save);
            } else {
                files().askForFolder(window, tr("Choose where the frames go"), name, save);
            }
        },
        Qt::QueuedConnection);
}

} // namespace neuronlab
