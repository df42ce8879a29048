#include "core/io/lessons/lesson_outline.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/markdown_limits.h"

#include <QRegularExpression>
#include <QTextStream>

namespace neuronlab {
namespace {

constexpr std::size_t mostLabLines = 200;
constexpr qsizetype mostLabLetters = 20'000;

/// Shaping takes time with the square of their number. The limit is Unicode's, for stream-safe
/// text.
constexpr int mostAccents = 30;

bool pilesUpAccents(const QString& line) {
    static const QRegularExpression pile(QString(R"(\p{M}{%1})").arg(mostAccents + 1));
    return line.contains(pile);
}

/// Without the closing marks that a heading may have.
QString titleIn(QStringView rest) {
    while (!rest.isEmpty() && (rest.back().isSpace() || rest.back() == '#')) {
        rest.chop(1);
    }
    return rest.toString();
}

class Outliner {
public:
    Outliner(const QByteArray& bytes, const ReadProgress& progress)
        : progress_(progress),
          text_(QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n')) {}

    std::vector<Section> sections() {
        while (advance()) {
            if (const std::optional<SectionHeading> heading = sectionHeadingIn(line_)) {
                begin(heading->isPage, heading->title);
            } else if (sections_.empty()) {
                require(line_.trimmed().isEmpty(), titleFirst());
            } else if (const std::optional<FenceOpening> opening = fenceOpeningIn(line_)) {
                readFence(opening->marks, opening->kind);
            } else {
                addText();
            }
        }
        require(!sections_.empty(), titleFirst());
        require(sections_.size() > 1, tr("there is no page. Begin each with “## ” and its title"));
        return std::move(sections_);
    }

private:
    static std::string titleFirst() { return tr("a lesson begins with “# ” and its title"); }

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
        if (number_ % 1024 == 0) {
            progress_.reach(at_, text_.size());
        }
        require(!line_.contains(QChar::ReplacementCharacter) && !line_.contains(QChar::Null),
                tr("this is not UTF-8 text. Save the lesson again as plain text in UTF-8"));
        return true;
    }

    void begin(bool isPage, const QString& title) {
        require(isPage != sections_.empty(),
                isPage ? titleFirst() : tr("a lesson has one title. A page begins with “## ”"));
        require(!title.isEmpty() && title.size() <= 200,
                tr("expected a title of 1 to 200 letters"));
        require(sections_.size() <= mostLessonPages,
                tr("a lesson can have up to %1 pages", mostLessonPages));
        sections_.push_back({number_, title.toStdString()});
        pastLab_ = false;
        limits_ = {};
    }

    void addText() {
        require(!line_.contains("!["),
                tr("a lesson loads nothing from outside, so it has no pictures"));
        std::string& text = pastLab_ ? sections_.back().afterword : sections_.back().text;
        if (text.empty() && line_.trimmed().isEmpty()) {
            return;
        }
        try {
            limits_.add(line_);
        } catch (const Refusal& refusal) {
            refuseLine(number_, refusal.what());
        }
        requireFewAccents();
        text += line_.toStdString() + "\n";
    }

    void requireFewAccents() const {
        require(!pilesUpAccents(line_), tr("a letter can have up to %1 accents", mostAccents));
    }

    void addLabLine() {
        const QString plain = line_.simplified();
        if (plain.isEmpty()) {
            return;
        }
        std::optional<LabLine> read = labLineIn(plain, number_);
        require(read.has_value(),
                tr("expected a name, a colon and a value, as in “%1”. Each stands on one line",
                   std::string("rate: 0.1")));
        std::vector<LabLine>& lab = sections_.back().lab;
        require(
            lab.size() < mostLabLines && plain.size() < mostLabLetters,
            tr("a lab block can have up to %1 lines of %2 letters", mostLabLines, mostLabLetters));
        requireFewAccents();
        lab.push_back(std::move(*read));
    }

    void readFence(const QString& marks, const QString& kind) {
        Section& section = sections_.back();
        std::optional<Fence>* held = kind == "table"        ? &section.table
                                     : kind == "experiment" ? &section.experiment
                                                            : nullptr;
        const bool isText = held == nullptr && kind != "lab";
        const qsizetype first = number_;
        require(isText || (held != nullptr ? !held->has_value() : !pastLab_),
                tr("this page has a %1 block already", kind.toStdString()));
        if (held != nullptr) {
            *held = Fence{first};
        } else if (isText) {
            addText();
        }
        for (bool closed = false; !closed;) {
            if (!advance()) {
                refuseLine(first, tr("this block is never closed with %1", marks.toStdString()));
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
        if (kind == "lab") {
            pastLab_ = true;
            limits_ = {};
        }
    }

    ReadProgress progress_;
    QString text_;
    qsizetype at_ = 0;
    QString line_;
    qsizetype number_ = 0;
    bool pastLab_ = false;
    MarkdownLimits limits_; ///< Of the text that is being read.
    std::vector<Section> sections_;
};

std::string placed(const TextArgument& line, const std::string& why) {
    return tr("line %1: %2", line.text(), why);
}

} // namespace

std::optional<SectionHeading> sectionHeadingIn(const QString& line) {
    static const QRegularExpression heading(R"(^ {0,3}(#{1,2})(?!#)\s*+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = heading.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return SectionHeading{match.capturedLength(1) == 2,
                          titleIn(QStringView(line).mid(match.capturedEnd()))};
}

std::optional<FenceOpening> fenceOpeningIn(const QString& line) {
    static const QRegularExpression fence(R"(^\s*+(`{3,}+|~{3,}+)\s*+(\w*+)\s*+$)");
    const QRegularExpressionMatch match = fence.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return FenceOpening{match.captured(1), match.captured(2).toLower()};
}

std::optional<LabLine> labLineIn(const QString& line, qsizetype number) {
    // Any kind of space is a space: word processors put in unbreakable ones.
    const QString plain = line.simplified();
    const qsizetype colon = plain.indexOf(':');
    if (colon <= 0) {
        return std::nullopt;
    }
    return LabLine{number, plain.left(colon).trimmed().toLower().toStdString(),
                   plain.mid(colon + 1).trimmed().toStdString()};
}

void refuseLine(qsizetype line, const std::string& why) {
    throw Refusal(Fault::File, placed(line, withFullStop(why)));
}

std::optional<LineFault> lineFaultIn(const std::string& message) {
    // The words are those of the language in use, with digits to mark their two places.
    const QRegularExpression pattern(
        QRegularExpression::escape(QString::fromStdString(placed(111, "222")))
            .replace("111", R"((?<line>\d+))")
            .replace("222", "(?<why>.*)"));
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(message));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return LineFault{match.captured("line").toInt(), match.captured("why").toStdString()};
}

std::vector<Section> outlineOf(const QByteArray& bytes, const ReadProgress& progress) {
    return Outliner(bytes, progress).sections();
}

} // namespace neuronlab
