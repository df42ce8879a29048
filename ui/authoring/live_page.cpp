#include "ui/authoring/live_page.h"

#include "ui/authoring/text_pane.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/tutor.h"

#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

namespace neuronlab {
namespace {

constexpr int pauseMilliseconds = 250;

PagePtr withAfterwordFirst(Page page) {
    page.text = "*" + LivePage::tr("Once the goals are met, the student reads:").toStdString() +
                "*\n\n" + std::exchange(page.afterword, {});
    return std::make_shared<const Page>(std::move(page));
}

} // namespace

LivePage::LivePage(TextPane& pane, Tutor& tutor) : pane_(pane), tutor_(tutor) {
    beginAfresh();
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &LivePage::review);
    connect(pane.document(), &QTextDocument::contentsChange, this, &LivePage::noteTyping);
    connect(&pane, &TextPane::cursorPositionChanged, this, &LivePage::followCursor);
    connect(&tutor, &Tutor::turned, this, &LivePage::followTutor);
    connect(&worker_, &Worker::ranOutOfMemory, this, [this] {
        isBehind_ = isBusy_ = false;
        pane_.setFaults(
            {{1, tr("There is not enough memory to check this lesson.").toStdString()}});
        emit changed();
    });
}

void LivePage::beginAfresh() {
    stop();
    reviewer_ = std::make_shared<LessonReviewer>();
    reading_ = {};
    page_.reset();
    refusedLine_ = 0;
    isChecked_ = false;
    pane_.setFaults({});
}

void LivePage::show() {
    mustShow_ = isFollowing_ = true;
    review();
}

void LivePage::standIn(const PagePtr& page) {
    stop();
    preview(page);
}

void LivePage::stop() {
    pause_.stop();
    worker_.cancel();
    mustShow_ = isFollowing_ = isBehind_ = isBusy_ = false;
}

PagePtr LivePage::page() const {
    return page_ != nullptr && reading_.isRead.at(shown_.page) ? page_ : nullptr;
}

LivePage::Place LivePage::place() const {
    return {text_.pageAt(pane_.line()), text_.isAfterword(pane_.line())};
}

void LivePage::noteTyping() {
    if (isFollowing_) {
        worker_.cancel(); // Its lines are no longer the text's.
        isChecked_ = false;
        isBehind_ = isBusy_ = true;
        pause_.start();
    }
}

void LivePage::followCursor() {
    if (!isFollowing_ || pause_.isActive()) {
        return;
    }
    if (place() != asked_) {
        review();
    } else {
        scrollPage();
    }
}

/// The page's own buttons turn pages too.
void LivePage::followTutor() {
    const std::size_t page = tutor_.pageNumber();
    if (isTurning_ || !isFollowing_ || !tutor_.isTeaching() || tutor_.lesson() != reading_.lesson) {
        return;
    }
    if (page != shown_.page && page < text_.pages().size()) {
        shown_ = {page};
        page_ = tutor_.sharedPage();
        pane_.goTo(text_.pages()[page].whole.first);
    }
}

void LivePage::review() {
    pause_.stop();
    text_ = LessonText(pane_.text());
    asked_ = place();
    isBehind_ = isBusy_ = true;
    worker_.submit([this, reviewer = reviewer_, text = text_, place = asked_](
                       const std::stop_token& stop, const Worker::Deliver& deliver) mutable {
        try {
            const LessonReading reading = reviewer->read(text, stop);
            place.page = std::min(place.page, reading.lesson->pages.size() - 1);
            deliver([=, this, page = reading.lesson->pages[place.page].made(stop)] {
                receive(reading, place, page);
            });
            const std::vector<LineFault> faults = reviewer->check(text, stop);
            deliver([this, faults, refused = reviewer->refusedLine()] {
                refusedLine_ = refused;
                isChecked_ = true;
                isBusy_ = false;
                pane_.setFaults(faults);
                emit changed();
            });
        } catch (const ReadCancelled&) {
            return; // Newer text has taken its place.
        }
    });
}

void LivePage::receive(const LessonReading& reading, Place place, const PagePtr& page) {
    const bool isAnother = reading.lesson != reading_.lesson || place != shown_;
    const bool hasOtherFaults = reading.faults != reading_.faults;
    isBehind_ = false;
    reading_ = reading;
    refusedLine_ = reading.faults.empty() ? 0 : reading.faults.front().line;
    shown_ = place;
    page_ = page;
    if (hasOtherFaults) { // The check may take seconds.
        pane_.setFaults(reading.faults);
    }
    if (mustShow_ || (isAnother && tutor_.isPreviewing())) {
        preview(place.isAfterword && !page->afterword.empty() ? withAfterwordFirst(*page) : page);
        QTimer::singleShot(0, this, &LivePage::scrollPage); // Once it is laid out.
    }
    if (std::exchange(mustShow_, false)) {
        emit shown();
    }
    emit changed();
}

void LivePage::preview(const PagePtr& page) {
    const QScopedValueRollback turning(isTurning_, true);
    tutor_.preview(reading_.lesson, file_, shown_.page, page);
}

/// A long page shows the part that the cursor is in: its text by shares, and its goals at the end.
void LivePage::scrollPage() const {
    const auto* panel = pane_.window()->findChild<LessonPanel*>();
    const auto* scroller = panel != nullptr ? panel->findChild<QScrollArea*>() : nullptr;
    if (scroller == nullptr || shown_.page >= text_.pages().size()) {
        return;
    }
    const PageLines& lines = text_.pages()[shown_.page];
    const qsizetype length = (lines.lab ? lines.lab->first : lines.whole.last) - lines.whole.first;
    const double share = shown_.isAfterword
                             ? 0
                             : static_cast<double>(pane_.line() - lines.whole.first) /
                                   static_cast<double>(std::max<qsizetype>(length, 1));
    QScrollBar* bar = scroller->verticalScrollBar();
    bar->setValue(qRound(std::clamp(share, 0.0, 1.0) * bar->maximum()));
}

} // namespace neuronlab
