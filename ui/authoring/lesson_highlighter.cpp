#include "ui/authoring/lesson_highlighter.h"

#include "core/io/lessons/lesson_outline.h"
#include "ui/style/theme.h"

#include <QRegularExpression>

namespace neuronlab {
namespace {

// A line's state says which fence is open after it: its number of marks, and two flags.
constexpr int isLab = 1;
constexpr int hasTildes = 2;
constexpr int perMark = 4;
constexpr int noFence = -1;

int stateAfter(const FenceOpening& fence) {
    return static_cast<int>(fence.marks.size()) * perMark +
           (fence.marks.startsWith('~') ? hasTildes : 0) + (fence.kind == "lab" ? isLab : 0);
}

QString marksOf(int state) {
    return {state / perMark, QChar((state & hasTildes) != 0 ? '~' : '`')};
}

QTextCharFormat styled(const QColor& colour, QFont::Weight weight) {
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(weight);
    return format;
}

} // namespace

LessonHighlighter::LessonHighlighter(QTextDocument* text) : QSyntaxHighlighter(text) {
    followTheme(this, [this] { rehighlight(); });
}

void LessonHighlighter::highlightBlock(const QString& line) {
    const int state = previousBlockState();
    const auto whole = static_cast<int>(line.size());
    if (state != noFence) {
        const bool closes = line.trimmed() == marksOf(state);
        setCurrentBlockState(closes ? noFence : state);
        if (closes || (state & isLab) == 0) {
            setFormat(0, whole, theme().quiet);
        } else {
            highlightLabLine(line);
        }
    } else if (const std::optional<FenceOpening> fence = fenceOpeningIn(line)) {
        setCurrentBlockState(stateAfter(*fence));
        setFormat(0, whole, theme().quiet);
    } else {
        setCurrentBlockState(noFence);
        highlightProse(line);
    }
}

void LessonHighlighter::highlightProse(const QString& line) {
    static const QRegularExpression bold(R"(\*\*[^*]+\*\*)");
    if (sectionHeadingIn(line)) {
        QTextCharFormat heading = styled(theme().ink, QFont::Bold);
        heading.setProperty(QTextFormat::FontPixelSize, theme().px(16));
        setFormat(0, static_cast<int>(line.size()), heading);
        return;
    }
    for (const QRegularExpressionMatch& match : bold.globalMatch(line)) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  styled(theme().ink, QFont::DemiBold));
    }
}

void LessonHighlighter::highlightLabLine(const QString& line) {
    static const QRegularExpression drawn(R"(\{[^{}]*\})");
    if (const std::optional<LabLine> read = labLineIn(line, 0)) {
        setFormat(0, static_cast<int>(line.indexOf(':')) + 1,
                  styled(read->key == "solution" ? theme().success : theme().accent,
                         read->key == "goal" ? QFont::Bold : QFont::Medium));
    }
    for (const QRegularExpressionMatch& match : drawn.globalMatch(line)) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  theme().inward);
    }
}

bool isFenced(const QTextBlock& line) {
    return line.userState() != noFence || line.previous().userState() != noFence;
}

} // namespace neuronlab
