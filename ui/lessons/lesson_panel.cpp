#include "ui/lessons/lesson_panel.h"

#include "core/io/lessons/lesson_file.h"
#include "ui/lessons/goal_row.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/page_dots.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/settings/model_form.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/paragraph.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace neuronlab {
namespace {

constexpr int footerMargins = 12;

} // namespace

LessonPanel::LessonPanel(Session& session, Tutor& tutor, const Actions& actions)
    : View({}, session, Refresh::Reading), session_(session), tutor_(tutor),
      openPage_(actions.openPage), handIn_(actions.handIn),
      place_(new Label({}, Type::Caption, &Theme::quiet, Qt::AlignRight)), dots_(new PageDots),
      scroller_(new QScrollArea) {
    setAccessibleName(tr("Lesson"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setNameAndTip(scroller_, tr("The page's text"), tr("Up and Down scroll it."));
    scroller_->setToolTip({});
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(makeHeader(actions));
    column->addWidget(scroller_, 1);
    column->addLayout(makeFooter(actions));
    setBody(whole);
    followTheme(this, [this] { fitWidth(); });

    connect(&tutor, &Tutor::turned, this, &LessonPanel::showPage);
    connect(&tutor, &Tutor::advanced, this, &LessonPanel::showAttempt);
    connect(&tutor, &Tutor::advanced, this, &LessonPanel::fitFooter);
    connect(&session, &Session::declined, this, [this] {
        if (notice_ != nullptr && tutor_.isTeaching() && !tutor_.attempt().isDone()) {
            notice_->tell(session_.isLocked() ? tr("Make your prediction first.")
                                              : tr("That stays as it is on this page."),
                          &Theme::quiet);
        }
    });
}

void LessonPanel::setBeside(Beside beside) {
    beside_ = beside;
    for (QWidget* way : std::initializer_list<QWidget*>{list_, waysOn_, open_}) {
        if (way != nullptr) {
            way->setVisible(beside != Beside::Take);
        }
    }
    fitWidth();
}

/// A page without views has the room of a sheet of paper, or all that the editor leaves.
void LessonPanel::fitWidth() {
    const bool isAlone = tutor_.isTeaching() && tutor_.page().scene.viewKinds.empty();
    setSizePolicy(isAlone ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Ignored);
    setMinimumWidth(theme().px(380));
    setMaximumWidth(isAlone && beside_ == Beside::Text ? QWIDGETSIZE_MAX
                                                       : theme().px(isAlone ? 760 : 380));
}

QBoxLayout* LessonPanel::makeHeader(const Actions& actions) {
    list_ =
        new Button(tr("‹ All lessons"), tr("Goes back to the list."), Button::Appearance::Small);
    connect(list_, &Button::clicked, &tutor_, &Tutor::showList);
    reload_ = new Button(*actions.reloadLesson, tr("Reload"), Button::Appearance::Small);
    auto* row = new QHBoxLayout;
    row->addWidget(list_);
    row->addWidget(reload_);
    handInNow_ = new Button(*handIn_, tr("Hand in…"), Button::Appearance::Small);
    row->addWidget(handInNow_);
    row->setSpacing(4);
    row->addWidget(place_, 1);
    row->addWidget(dots_);
    row->addSpacing(8);
    return row;
}

QBoxLayout* LessonPanel::makeFooter(const Actions& actions) {
    hint_ = new Button(tr("Hint"), tr("Gives one more hint."));
    show_ =
        new Button(tr("Show me"), tr("Plays a solution. The page then does not count as solved."));
    again_ = new Button(tr("Reset"), tr("Sets the page up afresh."));
    skip_ = new Button(*actions.nextPage, tr("Skip"));
    next_ = new Button(*actions.nextPage, tr("Next"), Button::Appearance::Filled);
    connect(hint_, &Button::clicked, this, &LessonPanel::giveHint);
    connect(show_, &Button::clicked, &tutor_, &Tutor::showSolution);
    retry_ = new Button(tr("Try again"), tr("Asks again, with fresh numbers."),
                        Button::Appearance::Filled);
    finish_ = new Button(*handIn_, tr("Hand in…"), Button::Appearance::Filled);
    for (Button* button : {again_, retry_}) {
        connect(button, &Button::clicked, this, [this] {
            if (beside_ == Beside::Take) { // Fresh numbers would make it another page.
                tutor_.turnTo(tutor_.pageNumber(), tutor_.sharedPage());
            } else {
                tutor_.turnTo(tutor_.pageNumber());
            }
        });
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (Button* button : {hint_, show_, again_}) {
        row->addWidget(button);
    }
    row->addStretch(1);
    waysOn_ = new QWidget;
    row->addWidget(waysOn_);
    auto* ways = new QHBoxLayout(waysOn_);
    ways->setContentsMargins({});
    ways->setSpacing(0);
    previous_ = new Button(*actions.previousPage, tr("Previous"));
    previous_->setAccessibleName(previous_->text());
    for (Button* button : {previous_, skip_, retry_, next_, finish_}) {
        ways->addWidget(button);
    }
    return row;
}

/// Where the buttons' words are too long for the panel, an arrow stands for “Previous”.
void LessonPanel::fitFooter() {
    previous_->setText(tr("Previous"));
    int needed = theme().px(footerMargins);
    for (const Button* button : {hint_, show_, again_, previous_, skip_, retry_, next_, finish_}) {
        needed += button->isHidden() ? 0 : button->sizeHint().width();
    }
    if (needed > maximumWidth()) {
        previous_->setText("←");
    }
}

void LessonPanel::showPage() {
    goals_.clear();
    form_ = nullptr;
    open_ = nullptr;
    hints_ = earlier_ = notice_ = afterword_ = nullptr;
    hintsGiven_ = 0;
    wasOver_ = false;
    fitWidth();
    if (QWidget* old = scroller_->takeWidget()) {
        old->setParent(this); // It must not outlast the tutor.
        old->deleteLater();
    }
    if (!tutor_.isTeaching()) {
        return;
    }
    const Lesson& lesson = *tutor_.lesson();
    const Page& page = tutor_.page();
    const auto number = std::ranges::find(course(), tutor_.lesson()) - course().begin() + 1;
    const QString place = tr("page %1 of %2").arg(tutor_.pageNumber() + 1).arg(lesson.pages.size());
    place_->setText(lesson.isBuiltIn ? tr("Lesson %1, %2").arg(number).arg(place) : place);
    const bool isLast = tutor_.pageNumber() + 1 == lesson.pages.size();
    reload_->setVisible(!tutor_.file().isEmpty() && !tutor_.isPreviewing() && !tutor_.isAssigned());
    handInNow_->setVisible(tutor_.isAssigned() && !isLast);
    finish_->setVisible(tutor_.isAssigned() && isLast);

    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    followTheme(column, [column] {
        column->setContentsMargins(theme().px(8), 0, theme().px(8), theme().px(6));
        column->setSpacing(theme().px(10));
    });
    wasSolved_ = !page.goals.empty() && !tutor_.isPreviewing() && !tutor_.isAssigned() &&
                 Progress(lesson).isSolved(tutor_.pageNumber());
    const auto add = [this, column](Paragraph* paragraph, const char* name) {
        connect(paragraph, &QLabel::linkActivated, this, &LessonPanel::termAsked);
        paragraph->setObjectName(name);
        column->addWidget(paragraph);
        return paragraph;
    };
    add(new Paragraph(19, &Theme::ink, QFont::Bold), "title")->setPlain(qt(page.title));
    if (tutor_.isReissued()) {
        Paragraph* warning = add(new Paragraph(14, &Theme::wrong), "reissued");
        warning->setPlain(
            tr("This page has been changed since you answered it, so answer what is open again. "
               "Your earlier work is still there in the copy that you did it in."));
    }
    earlier_ = add(new Paragraph(13, &Theme::success, QFont::DemiBold), "earlier");
    add(new Paragraph, "text")->setMarkdown(qt(page.text));
    addSettings(*column);
    for (std::size_t goal = 0; goal < page.goals.size(); ++goal) {
        goals_.push_back(new GoalRow(tutor_, goal));
        column->addWidget(goals_.back());
        connect(goals_.back(), &GoalRow::answered, this, [this, goal] {
            for (std::size_t ahead = 1; ahead < goals_.size(); ++ahead) {
                if (GoalRow* next = goals_[(goal + ahead) % goals_.size()]; next->offer()) {
                    QTimer::singleShot(30, next, [this, next] {
                        scroller_->ensureWidgetVisible(next, 0, theme().px(30));
                    });
                    return;
                }
            }
        });
    }
    hints_ = add(new Paragraph(14, &Theme::accent), "hints");
    notice_ = add(new Paragraph(15, &Theme::quiet, QFont::DemiBold), "notice");
    notice_->setBoxed();
    afterword_ = add(new Paragraph, "afterword");
    column->addStretch(1);
    if (!page.scene.viewKinds.empty() && !tutor_.isAssigned()) {
        open_ = new Button(*openPage_, tr("Open as an experiment"), Button::Appearance::Link);
        column->addWidget(open_);
        open_->setVisible(beside_ != Beside::Take);
    }
    if (isLast && !lesson.isBuiltIn && !tutor_.isAssigned() && !tutor_.isPreviewing()) {
        column->addWidget(
            new Button(*handIn_, tr("Hand this lesson in…"), Button::Appearance::Link));
    }
    scroller_->setWidget(sheet);

    if (!tutor_.isPreviewing()) { // The writer goes on typing.
        scroller_->setFocus();    // Tab then goes through the page, and on to its views.
    }
    QWidget* previous = scroller_;
    for (QWidget* part : sheet->findChildren<QWidget*>()) {
        if (part->focusPolicy() != Qt::NoFocus && part->window() == window()) {
            setTabOrder(std::exchange(previous, part), part);
        }
    }
    if (page.passMark && !page.goals.front().questions().empty() && !tutor_.isPreviewing()) {
        goals_.front()->offer();
    }
    next_->setText(isLast ? tr("Finish") : tr("Next"));
}

/// Those that the diagram does not offer.
void LessonPanel::addSettings(QBoxLayout& column) {
    const Page& page = tutor_.page();
    Controls controls = page.controls;
    if (page.shows(ViewKind::Neuron) || page.shows(ViewKind::Network)) {
        controls.remove(Control::HiddenLayers);
        if (page.scene.experiment.setup.network.isOneNeuron()) {
            controls.remove(Control::Combine);
            controls.remove(Control::Activation);
        }
    }
    if (page.shows(ViewKind::Chain)) {
        controls.remove(Control::Notation);
    }
    form_ = new Form(session_, controls);
    addModelSettings(*form_, session_);
    column.addWidget(form_);
    form_->setHidden(form_->layout()->count() == 0);
}

void LessonPanel::present(const Frame& frame) {
    if (form_ != nullptr) {
        form_->present(frame);
    }
}

void LessonPanel::showAttempt() {
    if (!tutor_.isTeaching()) {
        return;
    }
    std::ranges::for_each(goals_, &GoalRow::refresh);
    if (tutor_.isAssigned()) {
        showAssignment();
        return;
    }
    const Page& page = tutor_.page();
    const bool done = tutor_.attempt().isDone();
    const bool over = tutor_.attempt().isOver();
    const bool ends = !page.goals.empty() && !std::exchange(wasOver_, over) && over;
    showNotice();
    afterword_->setMarkdown(done || (wasSolved_ && !page.passMark) ? qt(page.afterword) : "");

    const bool retries = page.passMark && over && (!done || tutor_.wasShown());
    hint_->setVisible(!over && !page.hints.empty());
    hint_->setEnabled(hintsGiven_ < page.hints.size());
    show_->setVisible(!done && !page.passMark);
    again_->setVisible(!retries);
    retry_->setVisible(retries);
    next_->setVisible((done || wasSolved_) && !retries);
    skip_->setVisible(next_->isHidden());
    if (ends) {
        // A hand that is among the numbers may have more to type.
        const QWidget* focus = window()->focusWidget();
        if (qobject_cast<const NumberField*>(focus) == nullptr &&
            (focus == nullptr || qobject_cast<const NumberField*>(focus->parent()) == nullptr)) {
            (retries ? retry_ : next_)->setFocus();
        }
        reveal(notice_);
    }
}

/// A students' copy says only what has been answered.
void LessonPanel::showAssignment() {
    const Page& page = tutor_.page();
    const KeptWork kept(*tutor_.lesson(), tutor_.student());
    std::vector<bool> answered;
    answered.reserve(tutor_.lesson()->pages.size());
    for (const LessonPage& each : tutor_.lesson()->pages) {
        answered.push_back(each.goals > 0 && kept.answered(answered.size()) == each.goals);
    }
    dots_->display(std::move(answered), tutor_.pageNumber());
    earlier_->tell(tr("%1 · %2").arg(qt(tutor_.student().name), qt(tutor_.student().id)),
                   &Theme::quiet);
    afterword_->setMarkdown(page.goals.empty() ? qt(page.afterword) : "");
    notice_->setPlain(tutor_.attempt().isOver() && !page.goals.empty()
                          ? tr("This page is answered. It is marked after you hand in.")
                          : "");
    hint_->setVisible(!page.hints.empty());
    hint_->setEnabled(hintsGiven_ < page.hints.size());
    again_->setVisible(page.controls != Controls{});
    next_->setVisible(finish_->isHidden());
    for (Button* button : {show_, retry_, skip_}) {
        button->hide();
    }
}

void LessonPanel::showNotice() {
    const Page& page = tutor_.page();
    const Attempt& attempt = tutor_.attempt();
    const Progress progress(*tutor_.lesson());
    std::vector<bool> solved;
    solved.reserve(tutor_.lesson()->pages.size());
    for (const LessonPage& each : tutor_.lesson()->pages) {
        solved.push_back(each.goals > 0 && progress.isSolved(solved.size()));
    }
    dots_->display(std::move(solved), tutor_.pageNumber());

    const std::optional<std::size_t> first = progress.firstTry(tutor_.pageNumber());
    const QString firstTry =
        first ? tr("First try: %1 of %2.").arg(*first).arg(page.goals.size()) : "";
    earlier_->setPlain(
        wasSolved_ && !attempt.isOver()
            ? sentences({tr("✓ You have solved this page. It is set up afresh."), firstTry})
            : "");
    if (!attempt.isOver() || page.goals.empty()) {
        notice_->setPlain({});
        return;
    }
    hints_->setPlain({});
    const QString score = tr("%1 of %2 right.").arg(attempt.metGoals()).arg(page.goals.size());
    if (tutor_.wasShown()) {
        notice_->tell(page.passMark ? tr("You had help, so this try does not count.")
                                    : tr("That is one way. Press Reset, and solve it yourself."),
                      &Theme::accent);
    } else if (!page.passMark) {
        notice_->tell(tr("Solved."), &Theme::success);
    } else if (attempt.isDone()) {
        notice_->tell(sentences({tr("Passed."), score, firstTry}), &Theme::success);
    } else {
        notice_->tell(
            sentences({score, tr("It takes %1. Read why, and try again with fresh numbers.")
                                  .arg(*page.passMark)}),
            &Theme::accent);
    }
}

void LessonPanel::giveHint() {
    const std::vector<std::string>& hints = tutor_.page().hints;
    hintsGiven_ = std::min(hintsGiven_ + 1, hints.size());
    QStringList given;
    std::ranges::transform(std::span(hints).first(hintsGiven_), std::back_inserter(given), qt);
    hints_->tell(given.join("\n\n"), &Theme::accent);
    hint_->setEnabled(hintsGiven_ < hints.size());
    reveal(hints_);
}

/// Scrolls to the end, but not past the top of `part`, once the layout has made room for it.
void LessonPanel::reveal(QWidget* part) {
    QTimer::singleShot(30, part, [this, part] {
        if (part->parent() == scroller_->widget()) {
            scroller_->verticalScrollBar()->setValue(part->y());
        }
    });
}

} // namespace neuronlab
