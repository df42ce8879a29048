// One lesson in the list, with the student's progress in it.
#pragma once

#include "core/teaching/lessons/lesson.h"
#include "ui/widgets/button.h"

class QBoxLayout;

namespace neuronlab {

class Progress;

class LessonTile : public Button {
    Q_OBJECT

public:
    /// `badge` is a number or a letter.
    LessonTile(LessonPtr lesson, QString badge);

    void display(const Progress& progress, bool isNext);

    /// Stands in place of the progress.
    void setWarning(const QString& warning) { warning_ = warning; }

    /// A small button beside the title.
    Button* addTool(const QString& text, const QString& name, const QString& idea);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString status() const;

    LessonPtr lesson_;
    QString badge_;
    QString warning_;
    QBoxLayout* tools_;
    std::size_t solved_ = 0;
    std::size_t pages_ = 0;
    bool isNext_ = false;
    /// Right, and asked, in the checks that were tried.
    std::pair<std::size_t, std::size_t> firstTry_;
};

} // namespace neuronlab
