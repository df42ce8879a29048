#include "ui/lessons/course_page.h"

#include "core/base/translation.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/dialogs/dialog.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/lesson_tile.h"
#include "ui/lessons/own_lessons.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QAction>
#include <QDir>
#include <QGridLayout>
#include <QScrollArea>

namespace neuronlab {

namespace {

constexpr int columns = 4;

} // namespace

CoursePage::CoursePage(Tutor& tutor, const Actions& actions)
    : tutor_(tutor), own_(OwnLessons::of(tutor)), grid_(new QGridLayout), ownPart_(new QWidget),
      ownGrid_(new QGridLayout), tally_(new Label({}, Type::Body)),
      resume_(new Button({}, tr("Opens the first page that is not solved."),
                         Button::Appearance::Filled)),
      forget_(new Button(tr("Forget my progress…"), tr("Marks every page as not solved."))) {
    setAccessibleName(tr("Lessons"));
    tally_->setObjectName("tally");
    auto* titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(new Label(tr("From one nerve cell to a network that reads your handwriting"),
                                Type::Large, &Theme::ink));
    titles->addWidget(tally_);
    auto* head = new QHBoxLayout;
    head->addLayout(titles, 1);
    head->addWidget(resume_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(new Button(*actions.openLesson, tr("Open a lesson file…")));
    foot->addWidget(new Button(*actions.draftLesson, tr("Start a lesson from my experiment…")));
    foot->addStretch(1);
    foot->addWidget(forget_);
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->addLayout(head);
    column->addWidget(makeList(), 1);
    column->addLayout(foot);
    setBody(sheet);
    followTheme(this, [this, column] {
        const Theme& t = theme();
        column->setContentsMargins(t.px(10), t.px(4), t.px(10), 0);
        column->setSpacing(t.px(8));
        grid_->setSpacing(t.px(6));
        ownGrid_->setSpacing(t.px(6));
    });
    connect(resume_, &Button::clicked, this, [this] { tutor_.begin(course().at(next_)); });
    connect(forget_, &Button::clicked, this, &CoursePage::askToForget);
    // Queued, as the tile whose button was pressed goes.
    connect(
        &own_, &OwnLessons::changed, this,
        [this] {
            if (isVisible()) {
                refresh();
            }
        },
        Qt::QueuedConnection);
}

/// The course alone fills the room. With lessons of one's own above it, the list may scroll.
QWidget* CoursePage::makeList() {
    auto* own = new QVBoxLayout(ownPart_);
    own->addWidget(new Label(tr("Your lessons"), Type::Heading));
    own->addLayout(ownGrid_);
    own->addWidget(new Label(tr("The course"), Type::Heading));
    for (int column = 0; column < columns; ++column) {
        ownGrid_->setColumnStretch(column, 1);
    }
    auto* list = new QWidget;
    auto* both = new QVBoxLayout(list);
    both->addWidget(ownPart_);
    both->addLayout(grid_, 1);
    for (QLayout* layout : {own, both}) {
        layout->setContentsMargins({});
        followTheme(layout, [layout] { layout->setSpacing(theme().px(4)); });
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    return scroller;
}

void CoursePage::listOwnLessons() {
    const bool hadFocus = ownPart_->isAncestorOf(focusWidget());
    qDeleteAll(ownPart_->findChildren<LessonTile*>());
    int place = 0;
    QWidget* previous = resume_;
    for (const OwnLesson& lesson : OwnLessons::all()) {
        const QString title = qt(lesson.outline->title);
        auto* tile = new LessonTile(
            lesson.outline,
            QString::fromStdU32String(title.toUpper().toStdU32String().substr(0, 1)));
        tile->setToolTip(tip(QDir::toNativeSeparators(lesson.file)));
        tile->setWarning(lesson.hasUnsavedText    ? tr("Unsaved text")
                         : lesson.refusedLine > 0 ? tr("Cannot be opened")
                                                  : "");
        tile->display(Progress(*lesson.outline), false);
        ownGrid_->addWidget(tile, place / columns, place % columns);
        ++place;
        addTools(*tile, lesson);
        setTabOrder(std::exchange(previous, tile), tile);
        for (QWidget* tool : tile->findChildren<QWidget*>()) {
            setTabOrder(std::exchange(previous, tool), tool);
        }
    }
    ownPart_->setVisible(place > 0);
    if (hadFocus) {
        tiles_.front()->setFocus();
    }
}

void CoursePage::addTools(LessonTile& tile, const OwnLesson& lesson) {
    const auto edit = [this, file = lesson.file,
                       line = lesson.hasUnsavedText ? 0 : lesson.refusedLine] {
        emit own_.editAsked(file, line);
    };
    if (!lesson.outline->isStudentsCopy) {
        connect(tile.addTool(tr("Edit"), tr("Edit %1").arg(tile.text()),
                             tr("Opens its text beside its pages.")),
                &Button::clicked, this, edit);
    }
    if (lesson.hasUnsavedText) {
        connect(&tile, &Button::clicked, this, edit);
        return;
    }
    connect(&tile, &Button::clicked, this,
            [this, file = lesson.file] { openLessonFile(file, tutor_, window()); });
    connect(tile.addTool("×", tr("Take %1 off the list").arg(tile.text()),
                         tr("Takes it off this list. Its file and your progress stay.")),
            &Button::clicked, this, [this, file = lesson.file] {
                dropLessonCopy(file, window());
                own_.takeOff(file);
            });
}

void CoursePage::showEvent(QShowEvent* /*event*/) {
    QWidget* previous = resume_;
    for (const LessonPtr& lesson : std::span(course()).subspan(tiles_.size())) {
        const auto place = static_cast<int>(tiles_.size());
        auto* tile = new LessonTile(lesson, QString::number(place + 1));
        connect(tile, &Button::clicked, this, [this, lesson] { tutor_.begin(lesson); });
        grid_->addWidget(tile, place / columns, place % columns);
        setTabOrder(std::exchange(previous, tile), tile);
        tiles_.push_back(tile);
    }
    refresh();
    (resume_->isHidden() ? static_cast<QWidget*>(tiles_.front()) : resume_)->setFocus();
}

void CoursePage::refresh() {
    listOwnLessons();
    std::size_t complete = 0;
    std::size_t solved = 0;
    next_ = tiles_.size();
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        const Progress progress(*course()[i]);
        next_ = progress.isComplete() ? next_ : std::min(next_, i);
        tiles_[i]->display(progress, next_ == i);
        complete += progress.isComplete() ? 1 : 0;
        solved += progress.solved();
    }
    tally_->setText(solved == 0 ? tr("School algebra is all you need. Your own experiment waits "
                                     "for you, as you left it.")
                                : qt(trn("%1 of %n lesson complete.", "%1 of %n lessons complete.",
                                         tiles_.size(), complete)));
    resume_->setText(solved == 0 ? tr("Begin") : tr("Go on with lesson %1").arg(next_ + 1));
    resume_->setVisible(next_ < tiles_.size());
    forget_->setVisible(solved > 0 || !Progress::place().lesson.isEmpty());
}

void CoursePage::askToForget() {
    auto* dialog = new Dialog(tr("Forget your progress?"), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(
        tr("Every page of every lesson will count as not solved, and first tries are forgotten."));
    Button* forget = dialog->addOther(tr("Forget it"), tr("This cannot be undone."));
    dialog->addAccept(tr("Keep it"), tr("Leaves everything as it was."));
    connect(forget, &Button::clicked, this, [this] {
        Progress::forgetAll();
        refresh();
    });
    dialog->open();
}

} // namespace neuronlab
