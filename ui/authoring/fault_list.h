// What the check says of a lesson in writing: that it is sound, or its faults, which lead to their
// lines.
#pragma once

#include "core/io/lessons/lesson_outline.h"

#include <QWidget>

namespace neuronlab {

class Button;
class Label;
class Paragraph;

class FaultList : public QWidget {
    Q_OBJECT

public:
    FaultList();

    /// One fault is written out: that of the cursor's line, or else the next. Until the check
    /// `isDone`, there may be more.
    void display(const std::vector<LineFault>& faults, qsizetype cursor, bool isDone);

signals:
    void lineAsked(qsizetype line);

private:
    Label* verdict_;
    Button* next_;
    Paragraph* fault_;
    qsizetype nextLine_ = 0;
};

} // namespace neuronlab
