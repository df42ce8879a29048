#include "ui/presenting/scene_store.h"

#include "core/base/refusal.h"
#include "core/io/experiments/handout.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/dialogs/job.h"
#include "ui/dialogs/replay.h"
#include "ui/documents/storage.h"
#include "ui/style/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QWidget>

namespace neuronlab {
namespace {

constexpr int longestWaitMilliseconds = 30'000;
constexpr int tryMilliseconds = 100;

/// A folder that gives no lock is left for the save itself to judge.
void waitForTurn(QLockFile& lock, const ReadProgress& progress) {
    const QDeadlineTimer patience(longestWaitMilliseconds);
    while (!lock.tryLock(tryMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        progress.reach(0, 1);
        if (patience.hasExpired()) {
            throw Refusal(Fault::File,
                          SceneStore::tr("Another window is changing them.").toStdString());
        }
    }
}

/// A race is kept as its start and its step.
SessionSnapshot runOf(const Scene& scene) {
    return {scene.experiment, scene.race ? 0 : scene.step};
}

SceneList sceneOnScreen(Scene scene, const Handout& handout) {
    const State& state = handout.state;
    scene.experiment = handout.experiment;
    const bool races = scene.race.has_value();
    std::erase_if(scene.viewKinds, [&](ViewKind viewKind) {
        return !suits(viewKind, state.network, *state.examples, races);
    });
    if (scene.viewKinds.empty()) {
        scene.viewKinds = usualViews(races);
    }
    const QString data = qt(state.examples->data->table->title);
    const QString title = races ? SceneStore::tr("%1: rates compared").arg(data)
                                : SceneStore::tr("%1, step %2").arg(data, shownCount(state.step));
    SceneList one;
    one.add(title.toStdString(), scene, state);
    return one;
}

SceneList scenesInLesson(const QString& path, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    const Lesson lesson = openLesson(path, {.stop = watch.stop});
    const auto all = static_cast<double>(lesson.pages.size());
    SceneList scenes;
    for (const LessonPage& listed : lesson.pages) {
        const auto done = static_cast<double>(scenes.size());
        progress.reach(scenes.size(), lesson.pages.size());
        const PagePtr page = listed.made(watch.stop);
        scenes.add(page->title, page->scene,
                   stateOf(runOf(page->scene), progress.part(done / all, (done + 1) / all)));
    }
    return scenes;
}

} // namespace

SceneStore::SceneStore(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {}

QString SceneStore::path() {
    return storageFolder() + "/scenes" + lessonSuffix;
}

void SceneStore::read() {
    enqueue({tr("Reading your scenes"), {}});
}

void SceneStore::change(const SceneList& seen, std::size_t scene, const SceneChange& alter) {
    Alter alterThatOne = [=](SceneList& scenes) {
        const std::optional<std::size_t> place = scenes.placeOf(seen, scene);
        if (!place) {
            throw Refusal(Fault::File, tr("Another window has renamed or removed “%1”.")
                                           .arg(qt(seen.title(scene)))
                                           .toStdString());
        }
        alter(scenes, *place);
    };
    enqueue({tr("Changing your scenes"), [=](const ReadWatch&) { return alterThatOne; }});
}

void SceneStore::addShown(const std::vector<ViewKind>& viewKinds) {
    session_.setPlaying(false);
    Scene scene = session_.scene();
    scene.viewKinds = viewKinds;
    const SessionSnapshot run = scene.race ? runOf(scene) : session_.snapshot();
    const auto isRetrained = std::make_shared<bool>();
    enqueue(
        {tr("Keeping the scene"),
         [=](const ReadWatch& watch) {
             const Handout handout = handoutOf(scene.experiment, stateOf(run, watch));
             *isRetrained = handout.isRetrained;
             return
                 [one = sceneOnScreen(scene, handout)](SceneList& scenes) { scenes.append(one); };
         },
         [this, isRetrained] {
             if (*isRetrained) {
                 emit session_.remarked(tr("The scene is kept. To tell nothing of rows that you "
                                           "erased or changed, it was trained again on the rows as "
                                           "they are now, so its numbers differ from these."));
             }
         }});
}

void SceneStore::addFromFile(const QString& lessonPath) {
    enqueue({tr("Adding the scenes of %1").arg(QFileInfo(lessonPath).fileName()),
             [=](const ReadWatch& watch) {
                 return [more = scenesInLesson(lessonPath, watch)](SceneList& scenes) {
                     scenes.append(more);
                 };
             }});
}

void SceneStore::enqueue(Task task) {
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1) {
        startNext();
    }
}

void SceneStore::startNext() {
    const Job* job = Job::start(
        window_, tasks_.front().doing, tr("The scenes stay as they were"), Job::Cancel::Allowed,
        [this, task = tasks_.front()](const ReadWatch& watch) { return perform(task, watch); });
    connect(job, &QObject::destroyed, this, [this] {
        tasks_.pop_front();
        if (tasks_.empty()) {
            emit changed();
        } else {
            startNext();
        }
    });
}

/// Runs on the job's thread, so it uses the store only in what it gives back.
std::function<void()> SceneStore::perform(const Task& task, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    std::optional<SceneList> found;
    try {
        if (!task.prepare) {
            return [this, scenes = SceneList(path(), progress)] { list_ = scenes; };
        }
        const Alter alter = task.prepare(watch);
        QDir().mkpath(QFileInfo(path()).path());
        QLockFile lock(path() + ".lock"); // Against another window.
        waitForTurn(lock, progress);
        found.emplace(path());
        SceneList scenes = *found;
        alter(scenes);
        progress.reach(1, 1);
        scenes.save(path(), tr("Scenes").toStdString());
        return [this, scenes, then = task.then, hasOneMore = scenes.size() == found->size() + 1] {
            list_ = scenes;
            if (hasOneMore) {
                emit added(static_cast<int>(scenes.size()));
            }
            if (then) {
                then();
            }
        };
    } catch (const Refusal& refusal) {
        const QString why = (task.prepare ? tr("The scenes stay as they were. %1")
                                          : tr("Your scenes cannot be shown. %1"))
                                .arg(refusal.what());
        return [this, found, why] {
            list_ = found.value_or(list_);
            emit session_.refused(why);
        };
    }
}

} // namespace neuronlab
