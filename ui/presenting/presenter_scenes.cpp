// The presenter's hold on its list of scenes, which another window can change at any time.
#include "core/base/refusal.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_store.h"
#include "ui/presenting/screen_scene.h"
#include "ui/style/text.h"

namespace neuronlab {
namespace {

std::optional<std::size_t> placeOfTitle(const SceneList& scenes, const std::string& title) {
    std::optional<std::size_t> found;
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        if (scenes.title(scene) == title && std::exchange(found, scene)) {
            return std::nullopt;
        }
    }
    return found;
}

/// A scene that was updated is known by its title alone.
std::optional<std::size_t> placeNow(const SceneList& scenes, const SceneList& earlier,
                                    std::size_t scene) {
    const std::optional<std::size_t> place = scenes.placeOf(earlier, scene);
    return place ? place : placeOfTitle(scenes, earlier.title(scene));
}

/// One that is gone is put back.
std::size_t retained(SceneList& scenes, const SceneList& earlier, std::size_t scene) {
    const std::optional<std::size_t> place = placeNow(scenes, earlier, scene);
    return place ? *place : scenes.retain(earlier, scene);
}

} // namespace

void Presenter::followTitle(const std::string& before, const std::string& now) {
    if (const std::optional<std::size_t> scene = placeOfTitle(listed_, before)) {
        listed_.rename(*scene, now);
    }
    if (opened_ == before) {
        opened_ = now;
    }
}

void Presenter::followScenes() {
    if (!on_ || lesson_ != nullptr) {
        return;
    }
    const SceneList earlier = std::exchange(listed_, scenes_->list());
    if (place_ > 0) {
        place_ = static_cast<int>(retained(listed_, earlier, place_ - 1)) + 1;
    }
    listTitles();
    emit changed();
}

/// If the scene has been changed or removed meanwhile, what stands in its place is shown.
void Presenter::resumeScene(const Moment& left) {
    const auto scene = static_cast<std::size_t>(left.place - 1);
    if (const std::optional<std::size_t> place = listed_.placeOf(left.listed, scene);
        place && left.page) {
        resume(left, static_cast<int>(*place) + 1);
    } else if (listed_.size() > 0) {
        turnToScene(
            placeNow(listed_, left.listed, scene).value_or(std::min(scene, listed_.size() - 1)));
    }
}

void Presenter::beginAtScene(const SceneList& scenes, std::size_t scene) {
    beginAtOwn();
    turnToScene(retained(listed_, scenes, scene));
}

/// A scene that cannot be opened is turned to all the same, so that those after it can be reached.
void Presenter::turnToScene(std::size_t scene) {
    const auto fault = std::make_shared<QString>();
    turner_.turnTo(
        listed_.title(scene),
        [scenes = listed_, scene, fault](const ReadWatch& watch) -> PagePtr {
            try {
                return scenes.page(scene, watch);
            } catch (const Refusal& refusal) {
                *fault = refusal.what();
                return nullptr;
            }
        },
        [this, scenes = listed_, scene, fault](const PagePtr& made) {
            const std::size_t place =
                retained(listed_, scenes, scene); // The list may have changed.
            listTitles();
            show(static_cast<int>(place) + 1, made);
            if (made == nullptr) {
                emit session_.refused(tr("This scene cannot be shown. %1").arg(*fault));
            }
        });
}

void Presenter::addScene() {
    left_.reset(); // A scene is being prepared, and F5 is to show that.
    session_.setPlaying(false);
    scenes_->add(shownScene());
}

void Presenter::openScene(const SceneList& scenes, std::size_t scene) {
    const auto settle = [this, title = scenes.title(scene)](Scene opened) {
        opened.hidesTargets = opened.hidesProofs = false; // The lab hides nothing.
        opened.testRows = TestRows::Usual;
        opened_ = title;
        session_.setRacing(opened.race.has_value());
        if (opened.race && opened.step >= 0) {
            session_.seek(opened.step);
        }
        restoreLook(session_, opened);
        const auto arrange = [this, opened] {
            screen_.arrangeLab(opened);
            keepOwnViews(opened.viewKinds);
        };
        connect(&session_, &Session::presented, this, arrange, Qt::SingleShotConnection);
        emit session_.remarked(
            tr("This is a copy of “%1”. Ctrl+Shift+K updates the scene from it.").arg(qt(title)));
        emit changed();
    };
    leave();
    turner_.turnTo(
        scenes.title(scene),
        [scenes, scene](const ReadWatch& watch) { return scenes.page(scene, watch); },
        [this, settle](const PagePtr& page) {
            screen_.open(page->scene, [settle, page] { settle(page->scene); });
        });
}

std::optional<std::size_t> Presenter::sceneInHand() const {
    if (on_ && lesson_ == nullptr && place_ > 0) {
        return placeNow(scenes_->list(), listed_, place_ - 1);
    }
    return opened_ && !session_.isBorrowed() ? placeOfTitle(scenes_->list(), *opened_)
                                             : std::nullopt;
}

void Presenter::updateScene(const SceneList& scenes, std::size_t scene) {
    session_.setPlaying(false);
    detour_.reset();
    const Scene shown = shownScene();
    if (page() != nullptr && lesson_ == nullptr && placeNow(scenes, listed_, place_ - 1) == scene) {
        Page updated = *page_;
        updated.scene = shown;
        hasMoved_ = false;
        page_ = std::make_shared<const Page>(std::move(updated));
    }
    scenes_->update(scenes, scene, shown);
}

} // namespace neuronlab
