// A report to read and copy. Its lines hold people's own words, and are never taken for markup.
#pragma once

#include <QTextEdit>

#include <span>

namespace neuronlab {

struct ReportLine {
    enum class Kind { Heading, Plain, Detail, Warning };

    Kind kind = Kind::Plain;
    QString text;
    std::optional<double> share; ///< From 0 to 1. It stands before the text, as a bar.
};

class ReportBox : public QTextEdit {
public:
    explicit ReportBox(const QString& name);

    void showLines(std::span<const ReportLine> lines);
    QSize sizeHint() const override;
};

} // namespace neuronlab
