#include "core/io/authoring/lesson_reviewer.h"

#include "core/base/translation.h"
#include "core/io/lessons/drawn_numbers.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/teaching/lessons/lesson_check.h"

namespace neuronlab {
namespace {

constexpr std::size_t mostNumbersKept = 20'000; ///< Of a page's rows and weights.

constexpr auto noViews = "\n```lab\nviews: none\n```\n";

QString plainPage(const std::string& title, const QString& text) {
    return "## " + QString::fromStdString(titleLine(title)) + '\n' + text + noViews;
}

bool isSmall(const Page& page) {
    const Setup& setup = page.scene.experiment.setup;
    return setup.examples->inputs.size() + setup.network.parameters.size() <= mostNumbersKept;
}

/// The line of the fault's goal, or of its move. One `solution:` line can stand for several moves.
LineFault inPlace(const PageFault& fault, const Section& section, const LessonPage& listed) {
    if (!fault.goal && !fault.move) {
        const std::optional<LineFault> refused = lineFaultIn(fault.text);
        return {refused ? refused->line : section.line, fault.text};
    }
    const Scene scene = listed.made({}, fault.seed)->scene;
    const ExamplesPtr rows = examplesAt(scene.experiment, scene.race ? 0 : scene.step);
    const Section drawn = withNumbersDrawn(section, fault.seed);
    std::size_t passed = 0;
    for (const LabLine& line : drawn.lab) {
        if (line.key == (fault.goal ? "goal" : "solution")) {
            passed += fault.goal ? 1 : solutionMovesFrom(line.value, *rows).size();
            if (passed > (fault.goal ? *fault.goal : *fault.move)) {
                return {line.line, fault.text};
            }
        }
    }
    return {section.line, fault.text};
}

} // namespace

LessonReviewer::PageReadingPtr LessonReviewer::readAlone(const QString& text, qsizetype line,
                                                         const std::stop_token& stop) {
    PageReading reading{line};
    try {
        reading.lesson = readLesson(text.toUtf8(), "", {.stop = stop});
        if (PagePtr& kept = reading.lesson->pages.front().kept; kept && !isSmall(*kept)) {
            kept.reset();
        }
    } catch (const Refusal& refusal) {
        reading.faults = {lineFaultIn(refusal.what()).value_or(LineFault{line, refusal.what()})};
    }
    return std::make_shared<PageReading>(std::move(reading));
}

LessonReviewer::PageReadingPtr LessonReviewer::readPage(const LessonText& text, std::size_t page,
                                                        const std::stop_token& stop) {
    const qsizetype line = text.pages()[page].whole.first;
    PageReadingPtr& known = known_[text.head() + text.textOf(page)];
    // Faults name lines, so they are looked for again when their page moves.
    const bool isSound = known != nullptr && known->isChecked && known->faults.empty();
    if (known == nullptr || (known->line != line && !isSound)) {
        known = readAlone(text.alone(page), line, stop);
    }
    return known;
}

LessonReviewer::PageReadingPtr LessonReviewer::standInFor(const LessonText& text,
                                                          std::size_t page) const {
    const std::string title = text.pages().empty() ? "" : text.pages()[page].title.toStdString();
    const auto isEarlier = [&](const PageReadingPtr& earlier) {
        return earlier->line > 0 && earlier->lesson->pages.front().title == title;
    };
    if (const auto found = std::ranges::find_if(shown_, isEarlier); found != shown_.end()) {
        return *found;
    }
    // Its title may be what has changed. A block that is not closed swallows the pages after it.
    if (page < shown_.size() && shown_.size() >= text.pages().size() && shown_[page]->line > 0) {
        return shown_[page];
    }
    const QString head = QString::fromStdString(lessonHead(""));
    const QString note =
        QString::fromStdString(tr("This page will be shown once its fault is mended."));
    // A page that is being typed from its top has its text before it has any data.
    const QString typed =
        text.pages().empty() || text.pages()[page].lab ? QString() : text.textOf(page) + noViews;
    for (const QString& attempt : {typed, plainPage(title, note)}) {
        if (PageReadingPtr made = readAlone(head + attempt, 0, {}); made->lesson) {
            return made;
        }
    }
    return readAlone(head + plainPage("", note), 0, {});
}

void LessonReviewer::show(std::vector<PageReadingPtr> pages) {
    if (pages == shown_) {
        return;
    }
    // A stand-in that was made here stood on no line, and does not have the lesson's head.
    const auto real =
        std::ranges::find_if(pages, [](const PageReadingPtr& page) { return page->line > 0; });
    Lesson lesson = *(real == pages.end() ? pages.front() : *real)->lesson;
    lesson.pages.clear();
    for (const PageReadingPtr& page : pages) {
        lesson.hasPoints = lesson.hasPoints || page->lesson->hasPoints;
        lesson.pages.push_back(page->lesson->pages.front());
    }
    lesson_ = std::make_shared<const Lesson>(std::move(lesson));
    shown_ = std::move(pages);
}

LessonReading LessonReviewer::read(const LessonText& text, const std::stop_token& stop) {
    const std::size_t pages = std::min(text.pages().size(), mostLessonPages);
    LessonReading reading{
        .faults = readAlone(text.head() + (pages == 0 ? "" : plainPage("", "")), 1, stop)->faults};
    const bool hasHead = reading.faults.empty();
    std::vector<PageReadingPtr> latest;
    std::vector<PageReadingPtr> shown;
    for (std::size_t page = 0; page < std::max<std::size_t>(pages, 1); ++page) {
        if (hasHead) {
            latest.push_back(readPage(text, page, stop));
        }
        reading.isRead.push_back(hasHead && latest.back()->lesson);
        shown.push_back(reading.isRead.back() ? latest.back() : standInFor(text, page));
        if (hasHead && !reading.isRead.back()) {
            reading.faults.push_back(latest.back()->faults.front());
        }
    }
    latest_ = std::move(latest);
    std::erase_if(
        known_, [this](const auto& each) { return std::ranges::count(latest_, each.second) == 0; });
    show(std::move(shown));
    reading.lesson = lesson_;
    return reading;
}

std::vector<LineFault> LessonReviewer::check(const LessonText& text, const std::stop_token& stop) {
    std::vector<LineFault> faults = read(text, stop).faults;
    if (faults.empty()) { // Some faults lie between pages, as when two have one id.
        faults = readAlone(text.text(), 1, stop)->faults;
    }
    refusedLine_ = faults.empty() ? 0 : faults.front().line;
    for (std::size_t page = 0; page < latest_.size(); ++page) {
        PageReading& reading = *latest_[page];
        if (!reading.lesson) {
            continue;
        }
        if (!reading.isChecked) {
            const LessonPage& listed = reading.lesson->pages.front();
            std::vector<LineFault> found;
            for (const PageFault& fault : placedFaultsOf(listed, stop)) {
                found.push_back(
                    inPlace(fault, outlineOf(text.alone(page).toUtf8(), {}).at(1), listed));
            }
            reading.faults = std::move(found);
            reading.isChecked = true;
        }
        faults.insert(faults.end(), reading.faults.begin(), reading.faults.end());
    }
    std::ranges::stable_sort(faults, {}, &LineFault::line);
    return faults;
}

} // namespace neuronlab
