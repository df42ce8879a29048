#include "core/io/authoring/lesson_text.h"

#include <algorithm>
#include <ranges>

namespace neuronlab {
namespace {

bool isBlank(const QString& line) {
    return line.trimmed().isEmpty();
}

} // namespace

LessonText::LessonText(const QString& text) : lines_(text.split('\n')) {
    scan();
}

void LessonText::scan() {
    pages_.clear();
    const qsizetype end = lines_.size();
    for (qsizetype line = 1; line <= end; ++line) {
        const QString& words = lines_.at(line - 1);
        if (const auto heading = sectionHeadingIn(words); heading && heading->isPage) {
            if (!pages_.empty()) {
                pages_.back().whole.last = line - 1;
            }
            pages_.push_back({heading->title, {line, end}});
        } else if (const std::optional<FenceOpening> fence = fenceOpeningIn(words)) {
            const qsizetype first = line++;
            while (line <= end && lines_.at(line - 1).trimmed() != fence->marks) {
                ++line;
            }
            if (pages_.empty() || line > end) {
                continue;
            }
            if (fence->kind == "lab" && !pages_.back().lab) {
                pages_.back().lab = {first, line};
            } else if (fence->kind == "table" || fence->kind == "experiment") {
                pages_.back().data.push_back({first, line});
            }
        }
    }
}

std::size_t LessonText::pageAt(qsizetype line) const {
    const auto begun = std::ranges::count_if(
        pages_, [line](const PageLines& page) { return page.whole.first <= line; });
    return std::max<std::size_t>(begun, 1) - 1;
}

bool LessonText::isAfterword(qsizetype line) const {
    if (pages_.empty() || line > lines_.size() || isBlank(lines_.at(line - 1))) {
        return false;
    }
    const PageLines& page = pages_[pageAt(line)];
    return page.lab && line > page.lab->last &&
           std::ranges::none_of(page.data, [line](LineRange block) {
               return line >= block.first && line <= block.last;
           });
}

QString LessonText::textOf(LineRange range) const {
    return lines_.mid(range.first - 1, range.last - range.first + 1).join('\n') + '\n';
}

QString LessonText::head() const {
    const qsizetype last = pages_.empty() ? lines_.size() : pages_.front().whole.first - 1;
    return last == 0 ? QString() : textOf(LineRange{1, last});
}

QString LessonText::textOf(std::size_t page) const {
    return textOf(pages_.at(page).whole);
}

QString LessonText::alone(std::size_t page) const {
    return QString(pages_.at(page).whole.first - pages_.front().whole.first, '\n') + head() +
           textOf(page);
}

std::vector<LabLine> LessonText::labOf(std::size_t page) const {
    std::vector<LabLine> lab;
    const LineRange block = pages_.at(page).lab.value_or(LineRange{});
    for (qsizetype line = block.first + 1; line < block.last; ++line) {
        if (std::optional<LabLine> read = labLineIn(lines_.at(line - 1), line)) {
            lab.push_back(std::move(*read));
        }
    }
    return lab;
}

std::optional<QStringList> LessonText::listOf(std::size_t page, std::string_view key) const {
    const std::vector<LabLine> lab = labOf(page);
    const auto found = std::ranges::find(lab, key, &LabLine::key);
    if (found == lab.end()) {
        return std::nullopt;
    }
    return QString::fromStdString(found->value)
        .toLower()
        .remove(' ')
        .split(',', Qt::SkipEmptyParts);
}

void LessonText::insert(qsizetype before, const QStringList& lines) {
    lines_ = lines_.first(before - 1) + lines + lines_.sliced(before - 1);
    scan();
}

qsizetype LessonText::append(qsizetype last, const QString& paragraph) {
    while (last > 0 && isBlank(lines_.at(last - 1))) {
        --last;
    }
    const bool hasRoomAfter = last < lines_.size() && isBlank(lines_.at(last));
    insert(last + 1, ('\n' + paragraph.trimmed() + (hasRoomAfter ? "" : "\n")).split('\n'));
    return last + 2;
}

LineRange LessonText::requireLab(std::size_t page) {
    if (const std::optional<LineRange> lab = pages_.at(page).lab) {
        return *lab;
    }
    const qsizetype first = append(pages_[page].whole.last, "```lab\n```");
    return {first, first + 1};
}

qsizetype LessonText::replaceInLab(std::size_t page, const LineTest& isOld,
                                   const QStringList& lines, Place place) {
    const LineRange block = requireLab(page);
    qsizetype first = place == Place::First ? block.first + 1 : block.last;
    const std::vector<LabLine> lab = labOf(page);
    for (const LabLine& line : lab | std::views::reverse) {
        if (isOld(line)) {
            lines_.removeAt(line.line - 1);
            first = line.line;
        }
    }
    insert(first, lines);
    return first;
}

qsizetype LessonText::insertInLab(std::size_t page, const QStringList& lines,
                                  const LineTest& follows) {
    const LineRange block = requireLab(page);
    const std::vector<LabLine> lab = labOf(page);
    const auto next = std::ranges::find_if(lab, follows);
    const qsizetype first = next == lab.end() ? block.last : next->line;
    insert(first, lines);
    return first;
}

void LessonText::replaceData(std::size_t page, const QString& block) {
    for (const LineRange old : pages_.at(page).data | std::views::reverse) {
        const qsizetype first = old.first - (isBlank(lines_.at(old.first - 2)) ? 1 : 0);
        lines_.remove(first - 1, old.last - first + 1);
    }
    scan();
    if (!block.isEmpty()) {
        append(pages_[page].whole.last, block);
    }
}

qsizetype LessonText::insertPage(qsizetype line, const QString& page) {
    return append(pages_.empty() ? lines_.size() : pages_[pageAt(line)].whole.last, page);
}

} // namespace neuronlab
