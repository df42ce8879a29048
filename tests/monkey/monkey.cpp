// The monkey's round, and its windows. What it does to them is in habits.cpp.
#include "tests/monkey/monkey.h"

#include "tests/monkey/replay.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QTest>
#include <QThread>

#include <gtest/gtest.h>

namespace neuronlab {

Monkey::Monkey(std::uint64_t seed, Diary& diary) : dice_(seed), diary_(diary) {
    QSettings().setValue("folder", folder_.path());
    qApp->installEventFilter(this);
    connect(&rescuer_, &QTimer::timeout, this, &Monkey::endInnerLoop);
    rescuer_.start(5);
    openWindow();
}

Monkey::~Monkey() {
    hands_->release();
}

/// Painting costs more than all else, so most paints are skipped, as on a screen that lags.
bool Monkey::eventFilter(QObject* /*watched*/, QEvent* event) {
    return !paints_ && event->type() == QEvent::Paint;
}

/// A scroll bar's menu and a chooser's "Replace it?" wait in event loops of their own.
void Monkey::endInnerLoop() {
    if (thread()->loopLevel() == 0) {
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(&hands_->front())) {
        (dice_.oneIn(4) ? box->buttons().back() : box->buttons().front())->click();
    } else if (QApplication::activePopupWidget() != nullptr) {
        hands_->key(dice_.among({Qt::Key_Up, Qt::Key_Down}));
        hands_->key(dice_.among({Qt::Key_Return, Qt::Key_Escape}));
    }
}

void Monkey::openWindow() {
    const auto [source, settings] = dice_.among<std::pair<const char*, const char*>>({
        {"and", ""},
        {"xor", ""},
        {"xor", "hidden=2"},
        {"iris", ""},
        {"circles", "hidden=3,2"},
        {"or", "activation=sigmoid"},
    });
    witness_.reset();
    lab_.reset();
    lab_ = std::make_unique<Lab>(experimentOf(source, settings), QSize(1280, 660));
    hands_.emplace(lab_->window);
    witness_.emplace(*lab_, diary_);
    lab_->window.document().recoverFrom(folder_.path() + "/unsaved");
}

/// Large experiments are visited, but staying would leave time for little else.
bool Monkey::isTooLarge() const {
    const std::size_t parameters = lab_->session.experiment().setup.network.parameters.size();
    return !lab_->session.isBorrowed() && parameters * lab_->session.rows()->data->rows() > 12'000;
}

Monkey::Habit Monkey::nextHabit() {
    static const std::vector<Habit> habits{
        {"hover", 200, &Monkey::hover},
        {"click anywhere", 30, &Monkey::clickAnywhere},
        {"click a button", 40, &Monkey::clickButton},
        {"click in a view", 70, &Monkey::clickInView},
        {"drag", 70, &Monkey::drag},
        {"scrub", 30, &Monkey::scrub},
        {"wheel", 110, &Monkey::wheel},
        {"key", 200, &Monkey::anyKey},
        {"play or pause", 50, &Monkey::play},
        {"undo or redo", 40, &Monkey::undo},
        {"type a number", 60, &Monkey::typeNumber},
        {"type text", 15, &Monkey::typeText},
        {"choose from a list", 20, &Monkey::choose},
        {"change the data", 5, &Monkey::changeData},
        {"change the shape", 5, &Monkey::changeShape},
        {"pick from a menu", 5, &Monkey::pickFromMenu},
        {"change the tab", 5, &Monkey::changeTab},
        {"follow a lesson", 30, &Monkey::followLesson},
        {"answer a question", 40, &Monkey::answer},
        {"present", 1, &Monkey::present},
        {"resize", 1, &Monkey::resize},
        {"drop a file", 3, &Monkey::dropFile},
        {"paste", 1, &Monkey::paste},
        {"wait a moment", 5, &Monkey::wait},
        {"rest and compare", 3, &Monkey::rest},
        {"close the window", 1, &Monkey::close},
    };
    if (!lab_->window.isVisible() || (isTooLarge() && dice_.oneIn(100))) {
        return {"open a new window", 0, &Monkey::reopen};
    }
    if (hands_->chooser() != nullptr) {
        return {"answer a file chooser", 0, &Monkey::nameFile};
    }
    if (!isClear() && dice_.oneIn(5)) {
        return {"end a dialog or a menu", 0, &Monkey::dismiss};
    }
    if (isTooLarge() && dice_.oneIn(3)) {
        return {"change the data", 0, &Monkey::changeData};
    }
    while (true) {
        if (const Habit habit = dice_.among(habits); dice_.between(1, 200) <= habit.weight) {
            return habit;
        }
    }
}

void Monkey::act() {
    for (bool acted = false; !acted;) {
        const Habit habit = nextHabit();
        diary_.begin(habit.name);
        paints_ = dice_.oneIn(20);
        hands_->activate();
        acted = (this->*habit.act)();
        if (acted && !dice_.oneIn(3)) {
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        witness_->observe();
        diary_.end(acted);
    }
}

bool Monkey::rest() {
    Session& session = lab_->session;
    paints_ = false;
    // Not QTest::qWaitFor(), which sleeps for 10 ms at a time. The diary ends a wait with no end.
    do {
        session.setPlaying(false);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    } while (!session.isAtRest() ||
             lab_->window.findChild<Job*>({}, Qt::FindDirectChildrenOnly) != nullptr);
    EXPECT_FALSE(session.isHeld()) << "Training waits for a hand that has let go";
    for (int widgets = expectAsReplayed(session, lab_->window); widgets > 0; --widgets) {
        diary_.saw("widget compared");
    }
    diary_.saw(session.isRacing() ? "race compared" : "run compared");
    paints_ = true;
    lab_->window.repaint();
    return true;
}

bool Monkey::wait() {
    paints_ = false;
    QTest::qWait(dice_.among({1, 5, 20, 60}));
    return true;
}

bool Monkey::close() {
    if (!isClear() || dice_.oneIn(2)) {
        return false;
    }
    lab_->window.close();
    return true;
}

/// A window that was not closed leaves its unsaved work behind, for the next one to offer.
bool Monkey::reopen() {
    diary_.saw(lab_->window.isVisible() ? "window abandoned" : "window closed");
    openWindow();
    return true;
}

} // namespace neuronlab
