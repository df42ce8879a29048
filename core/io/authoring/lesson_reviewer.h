// Reads and checks a lesson that is being written, a page at a time, so that a fault on one page
// holds no other up. Only the pages that have changed are worked on again.
#pragma once

#include "core/io/authoring/lesson_text.h"
#include "core/teaching/lessons/lesson.h"

#include <map>

namespace neuronlab {

struct LessonReading {
    /// It has at least one page. A page that cannot be read is as it last could be, or else says
    /// that it has a fault. The pointer stays the same while the pages do.
    LessonPtr lesson;
    std::vector<bool> isRead; ///< For each page: whether it is of the text as it stands.
    std::vector<LineFault> faults;
};

/// Both functions end in ReadCancelled or WorkCancelled once a stop is requested, and keep what
/// they have found out until then.
class LessonReviewer {
public:
    /// With the reader's faults: the first of each page.
    LessonReading read(const LessonText& text, const std::stop_token& stop);

    /// The reader's faults and those of `lesson check`, by rising line.
    std::vector<LineFault> check(const LessonText& text, const std::stop_token& stop);

    /// Of the last check's first fault that keeps the lesson from opening, or 0.
    qsizetype refusedLine() const { return refusedLine_; }

private:
    struct PageReading {
        qsizetype line = 0;           ///< Where it stood when it was read.
        std::optional<Lesson> lesson; ///< Of that page alone.
        std::vector<LineFault> faults;
        bool isChecked = false;
    };
    using PageReadingPtr = std::shared_ptr<PageReading>;

    static PageReadingPtr readAlone(const QString& text, qsizetype line,
                                    const std::stop_token& stop);
    PageReadingPtr readPage(const LessonText& text, std::size_t page, const std::stop_token& stop);
    PageReadingPtr standInFor(const LessonText& text, std::size_t page) const;
    void show(std::vector<PageReadingPtr> pages);

    std::map<QString, PageReadingPtr> known_; ///< By the head's text and the page's.
    std::vector<PageReadingPtr> latest_;      ///< Of the text that was last read.
    std::vector<PageReadingPtr> shown_;       ///< Each of these has a lesson.
    LessonPtr lesson_;
    qsizetype refusedLine_ = 0;
};

} // namespace neuronlab
