#include "ui/presenting/projection.h"

#include "ui/presenting/notes_window.h"
#include "ui/presenting/presenter.h"

#include <QAction>
#include <QGuiApplication>
#include <QScreen>

namespace neuronlab {
namespace {

/// A window that fills one screen does not go to another until it is an ordinary window again.
void moveTo(QWidget& window, QScreen* screen, const QRect& geometry) {
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(screen);
    window.setGeometry(geometry);
}

} // namespace

std::optional<qsizetype> screenForTheRoom(const QList<QRect>& screens, qsizetype ofTheWindow) {
    const auto isApart = [&](const QRect& screen) { return !screen.intersects(screens.front()); };
    if (ofTheWindow > 0 && isApart(screens.at(ofTheWindow))) {
        return ofTheWindow;
    }
    const auto found = std::ranges::find_if(screens, isApart);
    return found == screens.end() ? std::nullopt : std::optional(found - screens.begin());
}

Projection::Projection(Presenter& presenter, QAction& swapScreens, QWidget* window)
    : QObject(window), presenter_(presenter), swapScreens_(swapScreens), window_(window) {
    swapScreens.setEnabled(false);
    connect(
        &swapScreens, &QAction::triggered, this,
        [this] {
            isSwapped_ = !isSwapped_;
            follow();
        },
        Qt::QueuedConnection);
    for (const auto change : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(qGuiApp, change, this, &Projection::follow, Qt::QueuedConnection);
    }
}

Projection::~Projection() = default;

void Projection::follow() {
    if (!presenter_.isOn()) {
        restore();
        return;
    }
    if (!before_) {
        before_ = {window_->windowState(), window_->normalGeometry(), window_->screen()};
    }
    wantsNotes_ = wantsNotes_ || presenter_.hasNotes();
    const QList<QScreen*> screens = QGuiApplication::screens();
    QList<QRect> places(screens.size());
    std::ranges::transform(screens, places.begin(), &QScreen::geometry);
    const std::optional<qsizetype> found =
        wantsNotes_ ? screenForTheRoom(places, screens.indexOf(before_->screen.data()))
                    : std::nullopt;
    swapScreens_.setEnabled(found.has_value());
    if (!found) {
        notes_.reset();
        fill(filled_ != nullptr ? filled_.data() : window_->screen());
        return;
    }
    QScreen* desk = screens[isSwapped_ ? *found : 0];
    fill(screens[isSwapped_ ? 0 : *found]);
    if (notes_ == nullptr || notes_->screen() != desk) {
        notes_ = std::make_unique<NotesWindow>(presenter_, swapScreens_);
        moveTo(*notes_, desk, desk->geometry());
        notes_->setWindowState(Qt::WindowFullScreen);
        notes_->show();
        window_->activateWindow();
    }
}

void Projection::fill(QScreen* screen) {
    if (std::exchange(filled_, screen) == screen) {
        return;
    }
    if (window_->screen() != screen) {
        moveTo(*window_, screen, screen->geometry());
    }
    window_->setWindowState(window_->windowState() | Qt::WindowFullScreen);
}

void Projection::restore() {
    const std::optional<Before> before = std::exchange(before_, std::nullopt);
    if (!before) {
        return;
    }
    const bool wasMoved = std::exchange(wantsNotes_, false) && notes_ != nullptr;
    notes_.reset();
    filled_.clear();
    swapScreens_.setEnabled(false);
    if (wasMoved && before->screen != nullptr) {
        moveTo(*window_, before->screen, before->geometry);
    }
    window_->setWindowState(before->state);
}

} // namespace neuronlab
