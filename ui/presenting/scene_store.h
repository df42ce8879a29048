// The person's lectures and their scenes, in files that every window shares. Each change is kept at
// once.
#pragma once

#include "core/io/lessons/lecture_list.h"
#include "core/io/lessons/scene_list.h"
#include "ui/session/session.h"

#include <deque>

namespace neuronlab {

/// Each call returns at once. Its work is a job, and the jobs run in the order of the calls.
class SceneStore : public QObject {
    Q_OBJECT

public:
    /// Is given the list as the file has it now, and the place of the scene in that.
    using SceneChange = std::function<void(SceneList& scenes, std::size_t scene)>;

    /// Where something cannot be read or kept, the session says why.
    SceneStore(Session& session, QWidget* window);

    static QString path(int lecture = 0);

    const LectureList& lectures() const { return lectures_; }

    /// The one whose scenes are read and changed. The next window opens on it.
    int lecture() const { return lecture_; }
    void chooseLecture(int lecture);
    void addLecture(const QString& name);
    void renameLecture(int lecture, const QString& name);

    /// With its scenes.
    void removeLecture(int lecture);

    /// As the file was when it was last read or changed.
    const SceneList& list() const { return list_; }

    void read();

    /// Changes the scene that the person saw at this place, wherever it stands now. If another
    /// window has renamed or removed it, nothing changes.
    void change(const SceneList& seen, std::size_t scene, const SceneChange& alter);

    /// Adds the scene that is on screen, with those of its views that suit it.
    void add(const Scene& shown);

    /// Likewise, in place of one that is found as by change().
    void update(const SceneList& seen, std::size_t scene, const Scene& shown);

    /// Adds all of a lesson's pages, or none.
    void addFromFile(const QString& lessonPath);

signals:
    /// All that was asked for is over, and list() is the outcome.
    void changed();

    /// One scene was added, with this number from 1.
    void added(int number);

    /// An update has given a scene another automatic title.
    void retitled(const std::string& before, const std::string& now);

    /// Another lecture's scenes are in list().
    void lectureChanged();

private:
    struct Change {
        std::function<void(SceneList&)> alter;
        std::vector<std::size_t> retrained; ///< Among the scenes that it adds.
        QString remark;                     ///< For when it is kept.
        std::optional<std::pair<std::string, std::string>> titles; ///< Before, and after.
    };

    struct Task {
        QString doing;

        /// Does what is slow before the file is locked. Without it, the file is only read.
        std::function<Change(const ReadWatch&)> prepare;

        /// Comes first, and gives the lecture to go on with.
        std::function<int(const ReadProgress&, int lecture)> pick;
    };

    void enqueue(Task task);
    void startNext();
    std::function<void()> perform(const Task& task, int lecture, const ReadWatch& watch);
    void settle(const LectureList& lectures, int lecture, const SceneList& scenes);

    Session& session_;
    QWidget* window_;
    LectureList lectures_;
    int lecture_;
    SceneList list_;
    std::deque<Task> tasks_; ///< The first is under way.
};

} // namespace neuronlab
