#include "ui/shell/scene_store.h"

#include "core/base/refusal.h"
#include "core/io/lesson_file.h"
#include "ui/widgets/text.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace neuronlab {
namespace {

/// The title, or else "title (2)", and so on.
std::string unusedIn(const SceneList& scenes, const QString& title) {
    QStringList taken;
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        taken << qt(scenes.title(scene));
    }
    QString unused = title;
    for (int number = 2; taken.contains(unused); ++number) {
        unused = QString("%1 (%2)").arg(title, QString::number(number));
    }
    return unused.toStdString();
}

} // namespace

QString SceneStore::path() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/scenes" +
           lessonSuffix;
}

void SceneStore::read() {
    try {
        list_ = SceneList(path());
    } catch (const Refusal& refusal) {
        list_ = {};
        emit session_.refused(tr("Your scenes cannot be shown. %1").arg(refusal.what()));
    }
    emit changed();
}

bool SceneStore::change(const std::function<void(SceneList&)>& alter) {
    QDir().mkpath(QFileInfo(path()).path());
    QLockFile lock(path() + ".lock"); // Against another window.
    try {
        if (!lock.tryLock(2000) && lock.error() == QLockFile::LockFailedError) {
            throw Refusal(Fault::File, tr("Another window is changing them.").toStdString());
        }
        SceneList scenes(path());
        alter(scenes);
        scenes.save(path(), "Scenes");
        list_ = std::move(scenes);
    } catch (const Refusal& refusal) {
        emit session_.refused(tr("The scenes stay as they were. %1").arg(refusal.what()));
        return false;
    } catch (const std::out_of_range&) {
        emit session_.refused(tr("Another window has removed that scene."));
        read();
        return false;
    }
    emit changed();
    return true;
}

void SceneStore::addShown(std::vector<Sight> sights) {
    session_.setPlaying(false);
    Scene scene = session_.scene();
    const bool races = scene.race.has_value();
    const State state = (races ? Keepsake{scene.experiment} : session_.keepsake()).state();
    std::erase_if(
        sights, [&](Sight sight) { return !suits(sight, state.network, *state.examples, races); });
    scene.sights = sights.empty() ? usualSights(races) : sights;
    const QString title =
        (races ? tr("%1: rates compared") : tr("%1, step ") + shownCount(scene.step))
            .arg(qt(state.examples->data->table->title));
    if (change([&](SceneList& scenes) { scenes.add(unusedIn(scenes, title), scene, state); })) {
        emit added(static_cast<int>(list_.size()));
    }
}

} // namespace neuronlab
