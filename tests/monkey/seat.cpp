#include "tests/monkey/seat.h"

#include "tests/ui/lab.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"
#include "ui/platform/storage.h"
#include "ui/style/language.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QTest>
#include <QThread>
#include <QWindow>

namespace neuronlab {
namespace {

constexpr std::chrono::milliseconds moment{1500};

bool isOpenMessage(const QWidget* widget) {
    return widget->isVisible() && qobject_cast<const QMessageBox*>(widget) != nullptr;
}

/// As for a new person. Scenes and kept work would otherwise pile up, and slow a long run down.
void forgetAll() {
    QSettings().clear();
    QDir kept(storage().folder());
    for (const QString& name : kept.entryList({"scenes*.lesson", "lectures.txt"})) {
        kept.remove(name);
    }
    for (const char* name : {"unsaved", "unsaved-lessons"}) {
        QDir(kept.filePath(name)).removeRecursively();
    }
}

void speak(const QString& language) {
    useLanguage(language, QLocale::c());
    setTheme(theme().colourScheme, 1, {});
}

} // namespace

Seat::Seat(std::uint64_t seed, Diary& kept, const QString& language) : dice(seed), diary(kept) {
    qApp->installEventFilter(this);
    connect(&rescuer_, &QTimer::timeout, this, &Seat::endInnerLoop);
    rescuer_.start(5);
    openWindow(language);
}

Seat::~Seat() {
    hands.release();
    desk_.reset();
    forgetAll();
    speak("en");
}

bool Seat::eventFilter(QObject* /*watched*/, QEvent* event) {
    return !paints && event->type() == QEvent::Paint;
}

/// A scroll bar's menu and a chooser's own messages wait in event loops of their own.
void Seat::endInnerLoop() {
    if (thread()->loopLevel() == 0) {
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(&hands.front())) {
        (dice.oneIn(4) ? box->buttons().back() : box->buttons().front())->click();
    } else if (QApplication::activePopupWidget() != nullptr) {
        hands.key(dice.among({Qt::Key_Up, Qt::Key_Down}));
        hands.key(dice.among({Qt::Key_Return, Qt::Key_Escape}));
    } else if (auto* other = qobject_cast<QDialog*>(&hands.front());
               other != nullptr &&
               std::ranges::any_of(QApplication::topLevelWidgets(), isOpenMessage)) {
        other->reject(); // A job's dialog has opened over the message.
    }
}

void Seat::openWindow(const QString& language) {
    const auto [source, settings] = dice.among<std::pair<const char*, const char*>>({
        {"and", ""},
        {"xor", ""},
        {"xor", "hidden=2"},
        {"iris", ""},
        {"circles", "hidden=3,2"},
        {"or", "activation=sigmoid"},
    });
    desk_.reset();
    if (dice.oneIn(6)) {
        forgetAll();
    }
    QSettings().setValue("folder", folder.path());
    speak(language);
    desk_ = std::make_unique<Desk>(SessionSnapshot{experimentOf(source, settings)});
    window().show();
    window().document().recoverFrom(storage().folder() + "/unsaved");
    window().offerCourse();
}

bool Seat::hasNewWindow() {
    QApplication::sendPostedEvents(desk_.get(), QEvent::MetaCall);
    if (known_ != nullptr) {
        return false;
    }
    known_ = &window();
    paints = true; // Its first paint fits it to the tests' small screen.
    window().repaint();
    waitFor([this] { return session().frame() != nullptr; });
    resize({1280, 660});
    return true;
}

void Seat::resize(QSize size) const {
    window().windowHandle()->resize(size.expandedTo(window().minimumSize()));
}

/// Not QTest::qWaitFor(), which sleeps for 10 ms at a time. The diary ends a wait with no end.
void Seat::waitFor(const std::function<bool()>& done) const {
    const QDeadlineTimer end(moment);
    // An answer can lead to another request, by way of a queued call or a new layout.
    for (int calm = 0; calm < 3 && (isPatient || !end.hasExpired());) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        calm = done() ? calm + 1 : 0;
        if (calm == 0) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }
}

bool Seat::hasJob() const {
    const QWidgetList windows = QApplication::topLevelWidgets();
    return std::ranges::any_of(windows, [](const QWidget* owner) {
        return owner->findChild<Job*>({}, Qt::FindDirectChildrenOnly) != nullptr;
    });
}

void Seat::settle() const {
    waitFor([this] {
        const Session& shown = session();
        return (shown.isAnswered() || shown.isPlaying() || (shown.delay() && !isPatient)) &&
               !hasJob();
    });
}

std::vector<QWidget*> Seat::all(const Aim& aim) const {
    std::vector<QWidget*> widgets = hands.reachable();
    std::erase_if(widgets, std::not_fn(aim));
    return widgets;
}

void Seat::moveTo(const QWidget& widget, QPoint at) {
    diary.note(QString("%1 \"%2\" at %3, %4")
                   .arg(widget.metaObject()->className(), captionOf(widget),
                        QString::number(at.x()), QString::number(at.y()))
                   .toStdString());
    hands.moveTo(widget, at);
}

QWidget* Seat::pointAt(const Aim& aim) {
    std::vector<QWidget*> widgets = all(aim);
    while (!widgets.empty()) {
        const QPointer<QWidget> widget = dice.among(widgets);
        if (const QRect seen = widget->visibleRegion().boundingRect(); !seen.isEmpty()) {
            moveTo(*widget, {dice.between(seen.left(), seen.right()),
                             dice.between(seen.top(), seen.bottom())});
            return widget;
        }
        std::erase(widgets, widget.data());
    }
    return nullptr;
}

bool Seat::clickOn(const Aim& aim) {
    if (pointAt(aim) == nullptr) {
        return false;
    }
    hands.press();
    hands.release();
    return true;
}

bool Seat::press(const Aim& aim) {
    const std::vector<QWidget*> widgets = all(aim);
    if (widgets.empty()) {
        return false;
    }
    QWidget* widget = dice.among(widgets);
    for (QWidget* outer = widget; !outer->isWindow(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer->parentWidget())) {
            area->ensureWidgetVisible(widget);
        }
    }
    const QRect seen = widget->visibleRegion().boundingRect();
    if (seen.isEmpty()) {
        return false;
    }
    moveTo(*widget, seen.center());
    hands.press();
    hands.release();
    return true;
}

bool Seat::pressKey(QKeyCombination keys) {
    diary.note(QKeySequence(keys).toString().toStdString());
    hands.key(keys);
    return true;
}

bool Seat::type(const QString& text) {
    diary.note(QString(text).replace('\n', "⏎").toStdString());
    hands.type(text);
    return true;
}

bool Seat::chooseRow(std::optional<int> wanted) {
    const auto* list = hands.front().findChild<QListView*>({}, Qt::FindDirectChildrenOnly);
    if (list == nullptr || QApplication::activePopupWidget() == nullptr) {
        return false;
    }
    const int row = wanted.value_or(dice.between(0, std::max(0, list->model()->rowCount() - 1)));
    diary.note(list->model()->index(row, 0).data().toString().toStdString());
    hands.key(Qt::Key_Home);
    for (int i = 0; i < row; ++i) {
        hands.key(Qt::Key_Down);
    }
    hands.key(Qt::Key_Return);
    return true;
}

QMenu* Seat::menu() const {
    const auto* bar = window().findChild<QMenuBar*>();
    return isClear() && bar->isVisible() ? QMenu::menuInAction(bar->actions().front()) : nullptr;
}

bool Seat::trigger(QAction& entry) {
    if (entry.isSeparator() || !entry.isEnabled() || !entry.isVisible()) {
        return false;
    }
    diary.note(entry.iconText().toStdString());
    paints = true; // For the figures.
    entry.trigger();
    return true;
}

bool Seat::nameFile(const QString& path) {
    const QPointer<QFileDialog> chooser = hands.chooser();
    if (chooser == nullptr) {
        return false;
    }
    const bool saves = chooser->acceptMode() == QFileDialog::AcceptSave;
    diary.note((chooser->windowTitle() + ": " + QFileInfo(path).fileName()).toStdString());
    connect(chooser, &QFileDialog::fileSelected, this, [this, saves](const QString& chosen) {
        if (!folder.holds(chosen)) {
            std::abort(); // Before the window, which is told later, can write there.
        }
        diary.saw(saves ? "file named to save" : "file named to open");
    });
    if (!path.isEmpty()) {
        auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }
    if (chooser != nullptr && chooser->isVisible()) {
        chooser->reject();
    }
    return true;
}

} // namespace neuronlab
