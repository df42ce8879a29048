#include "core/io/lesson_outline.h"

#include "core/base/refusal.h"
#include "core/io/lesson_file.h"

#include <QRegularExpression>
#include <QTextStream>

#include <fmt/format.h>

namespace neuronlab {
namespace {

constexpr std::size_t mostLabLines = 200;
constexpr std::size_t mostTextBytes = 20'000;

class Outliner {
public:
    explicit Outliner(const QByteArray& bytes)
        : text_(QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n')) {}

    std::vector<Section> sections() {
        static const QRegularExpression heading(R"(^ {0,3}(#{1,2})(?!#)\s*(.*?)[\s#]*$)",
                                                QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression fence(R"(^\s*(`{3,}|~{3,})\s*(\w*)\s*$)");
        while (advance()) {
            if (const auto title = heading.match(line_); title.hasMatch()) {
                begin(title.capturedLength(1) == 2, title.captured(2));
            } else if (sections_.empty()) {
                require(line_.trimmed().isEmpty(), titleFirst);
            } else if (const auto opening = fence.match(line_); opening.hasMatch()) {
                readFence(opening.captured(1), opening.captured(2).toLower());
            } else {
                addText();
            }
        }
        require(!sections_.empty(), titleFirst);
        require(sections_.size() > 1, "there is no page. Begin each with “## ” and its title");
        return std::move(sections_);
    }

private:
    static constexpr auto titleFirst = "a lesson begins with “# ” and its title";

    void require(bool holds, const std::string& why) const {
        if (!holds) {
            refuseLine(std::max<qsizetype>(number_, 1), why);
        }
    }

    bool advance() {
        if (at_ >= text_.size()) {
            return false;
        }
        const qsizetype end = text_.indexOf('\n', at_);
        line_ = text_.mid(at_, end < 0 ? -1 : end - at_);
        at_ += line_.size() + 1;
        ++number_;
        require(!line_.contains(QChar::ReplacementCharacter) && !line_.contains(QChar::Null),
                "this is not UTF-8 text. Save the lesson again as plain text in UTF-8");
        return true;
    }

    void begin(bool isPage, const QString& title) {
        require(isPage != sections_.empty(),
                isPage ? titleFirst : "a lesson has one title. A page begins with “## ”");
        require(!title.isEmpty() && title.size() <= 200, "expected a title of 1 to 200 letters");
        require(sections_.size() <= mostLessonPages,
                fmt::format("a lesson can have up to {} pages", mostLessonPages));
        sections_.push_back({number_, title.toStdString()});
        pastLab_ = false;
    }

    void addText() {
        require(!line_.contains("!["),
                "a lesson loads nothing from outside, so it has no pictures");
        std::string& text = pastLab_ ? sections_.back().afterword : sections_.back().text;
        if (!text.empty() || !line_.trimmed().isEmpty()) {
            text += line_.toStdString() + "\n";
        }
        require(text.size() <= mostTextBytes,
                fmt::format("a page's text can have up to {} bytes", mostTextBytes));
    }

    void addLabLine() {
        // Any kind of space is a space: word processors put in unbreakable ones.
        const QString plain = line_.simplified();
        if (plain.isEmpty()) {
            return;
        }
        const qsizetype colon = plain.indexOf(':');
        require(colon > 0, "expected a name, a colon and a value, as in “rate: 0.1”. Each stands "
                           "on one line");
        std::vector<LabLine>& lab = sections_.back().lab;
        require(lab.size() < mostLabLines && std::cmp_less(plain.size(), mostTextBytes),
                fmt::format("a lab block can have up to {} lines of {} letters", mostLabLines,
                            mostTextBytes));
        lab.push_back({number_, plain.left(colon).trimmed().toLower().toStdString(),
                       plain.mid(colon + 1).trimmed().toStdString()});
    }

    void readFence(const QString& marks, const QString& kind) {
        Section& section = sections_.back();
        std::optional<Fence>* held = kind == "table"        ? &section.table
                                     : kind == "experiment" ? &section.experiment
                                                            : nullptr;
        const bool isText = held == nullptr && kind != "lab";
        const qsizetype first = number_;
        require(isText || (held != nullptr ? !held->has_value() : !pastLab_),
                fmt::format("this page has a {} block already", kind.toStdString()));
        if (held != nullptr) {
            *held = Fence{first};
        } else if (isText) {
            addText();
        }
        for (bool closed = false; !closed;) {
            if (!advance()) {
                refuseLine(first, "this block is never closed with " + marks.toStdString());
            }
            closed = line_.trimmed() == marks;
            if (isText) {
                addText();
            } else if (!closed && held != nullptr) {
                (*held)->text += line_.toUtf8() + '\n';
            } else if (!closed) {
                addLabLine();
            }
        }
        pastLab_ = pastLab_ || kind == "lab";
    }

    QString text_;
    qsizetype at_ = 0;
    QString line_;
    qsizetype number_ = 0;
    bool pastLab_ = false;
    std::vector<Section> sections_;
};

} // namespace

void refuseLine(qsizetype line, const std::string& why) {
    throw Refusal(Fault::File,
                  fmt::format("line {}: {}{}", line, why, why.ends_with('.') ? "" : "."));
}

std::vector<Section> outlineOf(const QByteArray& bytes) {
    return Outliner(bytes).sections();
}

} // namespace neuronlab
