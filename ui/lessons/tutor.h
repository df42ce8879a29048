// Leads through a lesson: sets each page up on the session, judges it, and plays its solution.
#pragma once

#include "core/teaching/marking/page_try.h"
#include "ui/lessons/page_turner.h"
#include "ui/session/session.h"

namespace neuronlab {

struct KeptTry;

class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor(Session& session, QWidget* window);
    ~Tutor() override;

    /// Whether the Lessons tab is the open one. With no lesson it shows the list.
    bool isOpen() const { return open_; }
    bool isTeaching() const { return open_ && lesson_ != nullptr; }
    const LessonPtr& lesson() const { return lesson_; }
    const QString& file() const { return file_; }
    std::size_t pageNumber() const { return number_; }
    const Page& page() const { return *try_->page(); }
    const PagePtr& sharedPage() const { return try_->page(); }
    const Attempt& attempt() const { return try_->attempt(); }
    const PageWork& work() const { return try_->work(); }

    /// A students' copy is open. Its answers are kept, and not judged.
    bool isAssigned() const { return isTeaching() && lesson_->isStudentsCopy && !previews_; }

    /// The student has answered another edition of this page, and not all of that holds here.
    bool isReissued() const { return isReissued_; }

    /// Whose numbers a students' copy has.
    const Student& student() const { return student_; }

    /// "Show me" has had a hand in this attempt, so it earns no progress.
    bool wasShown() const { return shown_; }

    /// The controls to point at, until the student has begun.
    Controls pointed() const;

    /// Closing keeps the page as it is, for when the tab is opened again.
    void setOpen(bool open);
    void showList();

    /// Goes on from where the student's progress ends, unless a page is given. Like turnTo(), it
    /// leaves all as it is while a large page is being made. A students' copy first asks who it is
    /// for.
    void begin(const LessonPtr& lesson, const QString& file = {},
               std::optional<std::size_t> page = {});

    /// A page that was left half done is taken up again. The open one begins afresh, though a
    /// students' copy keeps its answers.
    void turnTo(std::size_t page);

    /// To a page of the open lesson that has been made already.
    void turnTo(std::size_t number, PagePtr page);

    /// Likewise, of a lesson that is being written. No progress is kept until another is begun.
    void preview(const LessonPtr& lesson, const QString& file, std::size_t number, PagePtr page);
    bool isPreviewing() const { return isTeaching() && previews_; }

    /// The course, from where the student was last, or else from its first page that is not solved.
    void resumeCourse();

    /// The student can see a check's answers elsewhere, so this try earns no progress.
    void noteHelp();

    bool choose(std::size_t goal, std::size_t choice);
    Mark predict(std::size_t goal, std::span<const double> numbers);
    void showSolution();

    /// As PageTry has them.
    void draft(std::size_t goal, std::span<const double> numbers);
    void leave(std::size_t goal);

    /// Writes the try to the student's KeptWork now. Otherwise that follows in a moment.
    void keepWork();

signals:
    /// The tab, the lesson or the page is another, or the page begins again.
    void turned();

    /// A goal was met, or the pointing has ended.
    void advanced();

private:
    /// A page that is ready to be shown.
    struct Opening {
        PageTry pageTry;
        Scene scene;
        std::vector<StampedAction> actions; ///< That lead to the scene.
        bool isResumed = false;
        bool isReissued = false;
    };

    /// None if the try does not hold on this page, which is then to begin afresh. `check` is as for
    /// PageTry::resume().
    static std::optional<Opening> resumed(const PagePtr& page, Attempt::Answers answers,
                                          const KeptTry& kept, const std::function<void()>& check);

    Opening afresh(const LessonPtr& lesson, const Student& student, std::size_t number,
                   PagePtr page) const;
    void open(const LessonPtr& lesson, const QString& file, const Student& student,
              std::size_t number);
    void show(std::size_t number, Opening opening);
    void setUp(const Scene& scene);
    Moment moment() const;
    void close();
    void judge();
    void settle();
    void showNextMove();
    void keepProgress();
    void keepPlace() const;

    Session& session_;
    bool open_ = false;
    bool settingUp_ = false;
    bool previews_ = false;
    LessonPtr lesson_;
    QString file_;
    std::size_t number_ = 0;
    Student student_;
    PageTurner turner_;
    std::optional<PageTry> try_;
    Scene left_;                         ///< The page as it was last seen.
    std::vector<StampedAction> actions_; ///< That lead there.
    std::size_t earlierActions_ = 0;     ///< Of those, from before the session last took the page.
    bool isChanged_ = false;             ///< Since the work was kept.
    bool isReissued_ = false;
    bool hasWarned_ = false;
    bool shown_ = false;
    bool begun_ = false;
    bool recorded_ = false;
    bool isFirstTry_ = false;
    bool guessed_ = false; ///< A prediction was wrong.
    std::size_t movesShown_ = 0;
    QTimer pace_{this};
    QTimer keeping_{this};
};

} // namespace neuronlab
