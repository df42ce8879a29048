// Colours a lesson's text by what the reader will take each line for.
#pragma once

#include <QSyntaxHighlighter>

namespace neuronlab {

class LessonHighlighter : public QSyntaxHighlighter {
public:
    explicit LessonHighlighter(QTextDocument* text);

protected:
    void highlightBlock(const QString& line) override;

private:
    void highlightProse(const QString& line);
    void highlightLabLine(const QString& line);
};

/// Whether this line belongs to a fenced block, with its fences.
bool isFenced(const QTextBlock& line);

} // namespace neuronlab
