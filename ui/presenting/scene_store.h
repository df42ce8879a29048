// The person's scenes, in a file that every window shares. Each change is kept at once.
#pragma once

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

    static QString path();

    /// As the file was when it was last read or changed.
    const SceneList& list() const { return list_; }

    void read();

    /// Changes the scene that the person saw at this place, wherever it stands now. If another
    /// window has renamed or removed it, nothing changes.
    void change(const SceneList& seen, std::size_t scene, const SceneChange& alter);

    /// Adds what is on screen, with those of these views that suit it.
    void addShown(const std::vector<ViewKind>& viewKinds);

    /// Adds all of a lesson's pages, or none.
    void addFromFile(const QString& lessonPath);

signals:
    /// All that was asked for is over, and list() is the outcome.
    void changed();

    /// One scene was added, with this number from 1.
    void added(int number);

private:
    struct Change {
        std::function<void(SceneList&)> alter;
        std::vector<std::size_t> retrained; ///< Among the scenes that it adds.
    };

    struct Task {
        QString doing;

        /// Does what is slow before the file is locked. Without it, the file is only read.
        std::function<Change(const ReadWatch&)> prepare;
    };

    void enqueue(Task task);
    void startNext();
    std::function<void()> perform(const Task& task, const ReadWatch& watch);

    Session& session_;
    QWidget* window_;
    SceneList list_;
    std::deque<Task> tasks_; ///< The first is under way.
};

} // namespace neuronlab
