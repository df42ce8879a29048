// Keeps the page on screen, and the faults, in step with the text that is typed and its cursor.
#pragma once

#include "core/io/authoring/lesson_reviewer.h"
#include "ui/session/worker.h"

#include <QTimer>

namespace neuronlab {

class TextPane;
class Tutor;

class LivePage : public QObject {
    Q_OBJECT

public:
    LivePage(TextPane& pane, Tutor& tutor);

    /// Forgets the lesson before.
    void beginAfresh();
    void setFile(const QString& file) { file_ = file; }

    /// Sets the cursor's page up as soon as it is made, whatever is on screen. After that, pages
    /// follow for as long as the tutor previews.
    void show();

    /// Shows this in the page's place, and follows nothing until show() or stop().
    void standIn(const PagePtr& page);
    void stop();

    /// Null until the text has been read.
    const LessonPtr& lesson() const { return reading_.lesson; }

    /// As its text has it. Null while that has a fault, or has not been read.
    PagePtr page() const;

    /// Of the first fault that would keep the lesson from opening, or 0.
    qsizetype refusedLine() const { return refusedLine_; }

    /// The faults on the pane are all that the text has.
    bool isChecked() const { return isChecked_; }
    bool isFollowing() const { return isFollowing_; }

    /// The typing or the cursor is ahead of the page.
    bool isBehind() const { return isBehind_; }
    bool isBusy() const { return isBusy_; }

    /// The tutor is being given a page.
    bool isTurning() const { return isTurning_; }

signals:
    void changed();

    /// What show() asked for is on screen.
    void shown();

private:
    struct Place {
        std::size_t page = 0;
        bool isAfterword = false;

        bool operator==(const Place&) const = default;
    };

    Place place() const;
    void noteTyping();
    void followCursor();
    void followTutor();
    void review();
    void receive(const LessonReading& reading, Place place, const PagePtr& page);
    void preview(const PagePtr& page);
    void scrollPage() const;

    TextPane& pane_;
    Tutor& tutor_;
    QString file_;
    LessonText text_{{}}; ///< As it was last given to the reviewer.
    Place asked_;
    LessonReading reading_;
    Place shown_;
    PagePtr page_;
    qsizetype refusedLine_ = 0;
    bool mustShow_ = false;
    bool isFollowing_ = false;
    bool isTurning_ = false;
    bool isChecked_ = false;
    bool isBehind_ = false;
    bool isBusy_ = false;
    QTimer pause_;
    std::shared_ptr<LessonReviewer> reviewer_; ///< Only the worker's thread uses it.
    Worker worker_;
};

} // namespace neuronlab
