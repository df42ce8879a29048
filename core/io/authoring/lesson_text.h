// A lesson's text while it is being written: where its pages and blocks stand, and edits of them.
// It takes any text, however faulty. Lines count from 1.
#pragma once

#include "core/io/lessons/lesson_outline.h"

#include <QStringList>

#include <functional>

namespace neuronlab {

/// With both ends.
struct LineRange {
    qsizetype first = 0;
    qsizetype last = 0;
};

struct PageLines {
    QString title;
    LineRange whole;
    std::optional<LineRange> lab; ///< With its fences, as are the data.
    std::vector<LineRange> data;  ///< Its `table` and `experiment` blocks.
};

class LessonText {
public:
    using LineTest = std::function<bool(const LabLine&)>;

    /// Where new lines go in a `lab` block that has none for them to replace.
    enum class Place { First, Last };

    explicit LessonText(const QString& text);

    QString text() const { return lines_.join('\n'); }
    const std::vector<PageLines>& pages() const { return pages_; }

    /// The lines before the first page count as that page's.
    std::size_t pageAt(qsizetype line) const;

    /// Whether this line is in the text that appears once the goals are met.
    bool isAfterword(qsizetype line) const;

    /// All before the first page.
    QString head() const;
    QString textOf(std::size_t page) const;

    /// A lesson of this page alone, whose lines keep their numbers.
    QString alone(std::size_t page) const;

    std::vector<LabLine> labOf(std::size_t page) const;

    /// The words between the commas of such a line, in small letters, if the page has one.
    std::optional<QStringList> listOf(std::size_t page, std::string_view key) const;

    // Each edit gives the first line that it wrote.

    /// Puts `lines` in place of those that `isOld`. A page without a `lab` block gains one.
    qsizetype replaceInLab(std::size_t page, const LineTest& isOld, const QStringList& lines,
                           Place place);

    /// Before the first line that `follows`, or else last.
    qsizetype insertInLab(std::size_t page, const QStringList& lines, const LineTest& follows);

    /// Puts this fenced block, which may be empty, in place of the page's data.
    void replaceData(std::size_t page, const QString& block);

    /// After the page that `line` is in.
    qsizetype insertPage(qsizetype line, const QString& page);

private:
    void scan();
    QString textOf(LineRange range) const;
    LineRange requireLab(std::size_t page);
    void insert(qsizetype before, const QStringList& lines);

    /// After the last line up to `last` that is not blank, with a blank line on either side.
    qsizetype append(qsizetype last, const QString& paragraph);

    QStringList lines_;
    std::vector<PageLines> pages_;
};

} // namespace neuronlab
