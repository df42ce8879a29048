#include "ui/presenting/scene_store.h"

#include "core/analysis/frames/frame.h"
#include "core/base/loop_progress.h"
#include "core/base/refusal.h"
#include "core/io/experiments/handout.h"
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/teaching/lab/look.h"
#include "ui/dialogs/job.h"
#include "ui/platform/storage.h"
#include "ui/style/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QWidget>

#include <set>

namespace neuronlab {
namespace {

constexpr const char* lectureKey = "lecture";

QString automaticTitle(const Scene& scene, const Examples& examples, std::int64_t step) {
    const QString data = qt(examples.data->table->title);
    const auto shows = [&](ViewKind viewKind) {
        return std::ranges::count(scene.viewKinds, viewKind) > 0;
    };
    return scene.race ? (shows(ViewKind::Sweep)        ? SceneStore::tr("%1: a sweep")
                         : shows(ViewKind::RateFinder) ? SceneStore::tr("%1: the rate finder")
                                                       : SceneStore::tr("%1: a race"))
                            .arg(data)
                      : SceneStore::tr("%1, step %2").arg(data, shownCount(step));
}

/// A title that a person gave stays. An automatic one gives way to `fresh`.
std::string titleAfterUpdate(const SceneList& scenes, std::size_t scene, const std::string& fresh,
                             const ReadWatch& watch) {
    static const QRegularExpression numbered(R"( \(\d+\)$)");
    const std::string& title = scenes.title(scene);
    const QString stem = qt(title).remove(numbered);
    try {
        const Scene old = scenes.page(scene, watch)->scene;
        if (stem == qt(fresh) ||
            stem != automaticTitle(old, *examplesAt(old.experiment, old.race ? 0 : old.step),
                                   old.step)) {
            return title;
        }
    } catch (const Refusal&) {
        return title; // An update is one way to mend a damaged scene.
    }
    std::set<std::string> taken;
    for (std::size_t other = 0; other < scenes.size(); ++other) {
        taken.insert(scenes.title(other));
    }
    std::string unused = fresh;
    for (int number = 2; taken.contains(unused); ++number) {
        unused = fresh + " (" + std::to_string(number) + ")";
    }
    return unused;
}

/// Phase by phase is for a run on few rows whose working is on screen.
Advance advanceThatSuits(const Scene& scene, const Examples& examples, bool goesOn) {
    constexpr std::size_t fewRows = 8;
    const auto showsAny = [&](std::initializer_list<ViewKind> viewKinds) {
        return std::ranges::find_first_of(scene.viewKinds, viewKinds) != scene.viewKinds.end();
    };
    using enum ViewKind;
    if (scene.race) {
        return showsAny({Race, Lanes, Weights}) && !showsAny({Sweep, RateFinder}) ? Advance::Play
                                                                                  : Advance::Turn;
    }
    const bool showsWorking = showsAny({Arithmetic, Chain, Practice});
    if (!goesOn || (examples.data->rows() <= fewRows &&
                    (showsWorking || showsAny({Neuron, Network, Biology})))) {
        return Advance::Phases;
    }
    const bool isUnfolded = scene.look != nullptr && scene.look->unfolding != Unfolding{};
    return showsWorking || isUnfolded ? Advance::OneStep : Advance::Play;
}

SceneList listOf(Scene scene, const Handout& handout, bool goesOn = true) {
    const State& state = handout.state;

    const bool races = scene.race.has_value();
    std::erase_if(scene.viewKinds, [&](ViewKind viewKind) {
        return !suits(viewKind, state.network, *state.examples, races);
    });
    if (scene.viewKinds.empty()) {
        scene.viewKinds = usualViews(races);
    }
    scene.advance = advanceThatSuits(scene, *state.examples, goesOn);
    SceneList one;
    one.add(automaticTitle(scene, *state.examples, state.step).toStdString(), scene, handout);
    return one;
}

Handout handoutFor(const Scene& scene, const SessionSnapshot& shown) {
    return scene.race ? handoutOf(scene) : handoutOf(scene.experiment, shown.state());
}

std::size_t placeIn(const SceneList& scenes, const SceneList& seen, std::size_t scene) {
    const std::optional<std::size_t> place = scenes.placeOf(seen, scene);
    if (!place) {
        throw Refusal(Fault::File, SceneStore::tr("Another window has renamed or removed “%1”.")
                                       .arg(qt(seen.title(scene)))
                                       .toStdString());
    }
    return *place;
}

void changeLectures(const ReadProgress& progress, const std::function<void(LectureList&)>& alter) {
    const QString folder = storage().folder();
    storage().change(LectureList::pathIn(folder), progress, [&] {
        LectureList lectures(folder);
        alter(lectures);
        lectures.save(folder);
    });
}

} // namespace

SceneStore::SceneStore(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window),
      lecture_(QSettings().value(lectureKey).toInt()) {}

QString SceneStore::path(int lecture) {
    return LectureList::scenesIn(storage().folder(), lecture);
}

void SceneStore::chooseLecture(int lecture) {
    enqueue({tr("Reading your scenes"), {}, [lecture](const ReadProgress&, int /*before*/) {
                 return lecture;
             }});
}

void SceneStore::addLecture(const QString& name) {
    enqueue({tr("Changing your lectures"), {}, [name](const ReadProgress& progress, int lecture) {
                 changeLectures(progress,
                                [&](LectureList& lectures) { lecture = lectures.add(name); });
                 return lecture;
             }});
}

void SceneStore::renameLecture(int lecture, const QString& name) {
    enqueue({tr("Changing your lectures"), {}, [=](const ReadProgress& progress, int chosen) {
                 changeLectures(progress,
                                [&](LectureList& lectures) { lectures.rename(lecture, name); });
                 return chosen;
             }});
}

void SceneStore::removeLecture(int lecture) {
    enqueue({tr("Changing your lectures"), {}, [=](const ReadProgress& progress, int chosen) {
                 // An empty file, as a browser's storage can only replace one.
                 storage().change(path(lecture), progress,
                                  [&] { writeTextFile(path(lecture), ""); });
                 changeLectures(progress, [&](LectureList& lectures) { lectures.remove(lecture); });
                 return chosen;
             }});
}

void SceneStore::read() {
    enqueue({tr("Reading your scenes"), {}});
}

void SceneStore::change(const SceneList& seen, std::size_t scene, const SceneChange& alter) {
    const auto alterThatOne = [=](SceneList& scenes) {
        alter(scenes, placeIn(scenes, seen, scene));
    };
    enqueue({tr("Changing your scenes"), [=](const ReadWatch&) { return Change{alterThatOne}; }});
}

void SceneStore::add(const Scene& shown) {
    enqueue({tr("Keeping the scene"), [shown, work = session_.snapshot()](const ReadWatch&) {
                 const Handout handout = handoutFor(shown, work);
                 const SceneList one =
                     listOf(shown, handout, work.frame == nullptr || work.frame->canGoOn());
                 return Change{[one](SceneList& scenes) { scenes.append(one); },
                               std::vector<std::size_t>(handout.isRetrained ? 1 : 0)};
             }});
}

void SceneStore::update(const SceneList& seen, std::size_t scene, const Scene& shown) {
    enqueue({tr("Keeping the scene"),
             [seen, scene, shown, work = session_.snapshot()](const ReadWatch& watch) {
                 const Handout handout = handoutFor(shown, work);
                 const SceneList one = listOf(shown, handout);
                 const std::string title = titleAfterUpdate(seen, scene, one.title(0), watch);
                 return Change{.alter =
                                   [=](SceneList& scenes) {
                                       const std::size_t place = placeIn(scenes, seen, scene);
                                       scenes.replace(place, one);
                                       scenes.rename(place, title);
                                   },
                               .remark = handout.isRetrained ? qt(retrainingNote({title}))
                                                             : tr("Updated “%1”.").arg(qt(title)),
                               .titles = std::pair(seen.title(scene), title)};
             }});
}

void SceneStore::addFromFile(const QString& lessonPath) {
    enqueue({tr("Adding the scenes of %1").arg(QFileInfo(lessonPath).fileName()),
             [=](const ReadWatch& watch) {
                 const Lesson lesson = openLesson(lessonPath, {.stop = watch.stop});
                 LoopProgress progress(Activity::Training, lesson.pages.size());
                 SceneList more;
                 std::vector<std::size_t> retrained;
                 for (const LessonPage& listed : lesson.pages) {
                     progress.reach(more.size());
                     const PagePtr page = listed.made(watch.stop);
                     const Handout handout = handoutOf(page->scene);
                     more.add(page->title, page->scene, handout);
                     if (handout.isRetrained) {
                         retrained.push_back(more.size() - 1);
                     }
                 }
                 return Change{[more](SceneList& scenes) { scenes.append(more); }, retrained};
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
        [this, task = tasks_.front(), lecture = lecture_](const ReadWatch& watch) {
            return perform(task, lecture, watch);
        });
    connect(job, &QObject::destroyed, this, [this] {
        tasks_.pop_front();
        if (tasks_.empty()) {
            emit changed();
        } else {
            startNext();
        }
    });
}

void SceneStore::settle(const LectureList& lectures, int lecture, const SceneList& scenes) {
    lectures_ = lectures;
    list_ = scenes;
    if (std::exchange(lecture_, lecture) != lecture) {
        QSettings().setValue(lectureKey, lecture);
        emit lectureChanged();
    }
}

/// Runs on the job's thread, so it uses the store only in what it gives back.
std::function<void()> SceneStore::perform(const Task& task, int lecture, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    std::optional<SceneList> found;
    try {
        const int wantedLecture = task.pick ? task.pick(progress, lecture) : lecture;
        storage().refresh(LectureList::pathIn(storage().folder()), progress);
        const LectureList lectures(storage().folder());
        // If another window has removed the lecture, the first takes its place.
        lecture =
            lectures.find(wantedLecture) != nullptr ? wantedLecture : lectures.all().front().id;
        if (!task.prepare) {
            storage().refresh(path(lecture), progress);
            return [this, lectures, lecture, scenes = SceneList(path(lecture), progress)] {
                settle(lectures, lecture, scenes);
            };
        }
        const Change wanted = task.prepare(watch);
        SceneList scenes;
        storage().change(path(lecture), progress, [&] {
            scenes = found.emplace(path(lecture));
            wanted.alter(scenes);
            progress.reach(1, 1);
            scenes.save(path(lecture), lectures.find(lecture)->name.toStdString());
        });
        std::vector<std::string> retrained(wanted.retrained.size());
        std::ranges::transform(wanted.retrained, retrained.begin(), [&](std::size_t place) {
            return scenes.title(found->size() + place);
        });
        return [this, lectures, lecture, scenes, titles = wanted.titles,
                remark = wanted.remark + qt(retrainingNote(retrained)),
                hasOneMore = scenes.size() == found->size() + 1] {
            settle(lectures, lecture, scenes);
            if (titles) {
                emit retitled(titles->first, titles->second);
            }
            if (hasOneMore) {
                emit added(static_cast<int>(scenes.size()));
            }
            if (!remark.isEmpty()) {
                emit session_.remarked(remark);
            }
        };
    } catch (const Refusal& refusal) {
        const QString why = (task.prepare || task.pick ? tr("The scenes stay as they were. %1")
                                                       : tr("Your scenes cannot be shown. %1"))
                                .arg(refusal.what());
        return [this, found, lecture, why] {
            if (found) {
                settle(lectures_, lecture, *found);
            }
            emit session_.refused(why);
        };
    }
}

} // namespace neuronlab
