#include "tests/ui/lab.h"

#include "core/data/selection.h"
#include "core/io/source.h"
#include "tests/support/experiments.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/export/run_figure.h"
#include "ui/status/message_strip.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/widgets/toast.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>

namespace neuronlab {
namespace {

void sendMouse(QWidget& widget, QEvent::Type type, QPointF at, Qt::MouseButtons held) {
    QMouseEvent event(type, at, widget.mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
    QApplication::sendEvent(&widget, &event);
}

} // namespace

Experiment experimentOf(const QString& source, std::string_view settings) {
    return experimentWith(select(openSource(source), {}), settings);
}

Experiment twoIrises(std::string_view settings) {
    return experimentWith(select(openSource("iris"), {.classes = {"setosa", "versicolor"}}),
                          settings);
}

QByteArray figureOf(const Session& session, ViewKind viewKind, QSize size, const QString& format) {
    const SessionSnapshot work = session.snapshot();
    const LabState lab{.now = {work.experiment, {{work.step}}},
                       .racing = definitionOf(viewKind).place == ViewPlace::Race};
    return runFigure(viewKind, {lab}, {.pixels = size, .colourScheme = theme().colourScheme})
        ->bytes(format);
}

void waitUntil(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 60000)) {
        throw std::runtime_error("What the test waited for never came");
    }
}

void dropOn(QWidget& window, const QString& path) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = window.rect().center();
    QDragEnterEvent entering(at, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    QDropEvent dropping(at, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropping);
}

Lab::Lab(const Experiment& experiment, QSize size) : session(experiment) {
    window.resize(size);
    window.show();
    window.activateWindow();
    waitUntil([this] { return window.isActiveWindow(); });
    settle();
}

Lab::Lab(const QString& source, std::string_view settings) : Lab(experimentOf(source, settings)) {}

void Lab::settle() {
    for (int round = 0; round < 2;
         ++round) { // A frame can change the layout, which asks for another.
        QApplication::processEvents();
        waitUntil([this] {
            return (session.isAtRest() || session.playback().isPlaying()) &&
                   window.findChild<Job*>() == nullptr;
        });
    }
}

const Frame& Lab::frame() {
    settle();
    return *session.frame();
}

bool Lab::isCalled(const QWidget& widget, const QString& name) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const bool isControl = widget.focusPolicy() != Qt::NoFocus || widget.children().size() > 1;
    return widget.objectName() == name || (isControl && widget.accessibleName() == name) ||
           (button != nullptr && button->text() == name);
}

bool Lab::shows(const QString& name) {
    return std::ranges::any_of(window.findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible() && isCalled(*widget, name);
    });
}

QString Lab::message() {
    return the<MessageStrip>().accessibleName();
}

QString Lab::toast() {
    const auto* shown = window.findChild<Toast*>();
    return shown != nullptr && shown->isVisible() ? shown->accessibleName() : QString();
}

QString Lab::arithmetic() {
    return QString::fromStdString(the<ArithmeticSheet>().explanation().text());
}

void Lab::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int i = 0; i < times; ++i) {
        QWidget* focused = QApplication::focusWidget();
        QTest::keyClick(focused != nullptr ? focused : &window, key, modifiers);
        settle();
    }
}

void Lab::click(const QString& name) {
    QWidget& widget = the(name);
    click(widget, widget.rect().center());
}

void Lab::click(QWidget& widget, QPointF at) {
    QTest::mouseClick(&widget, Qt::LeftButton, {}, at.toPoint());
    settle();
}

void Lab::type(const QString& field, const QString& text) {
    click(field);
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void Lab::choose(const QString& list, const QString& item) {
    auto& box = the<QComboBox>(list);
    const int index = box.findText(item);
    if (index < 0) {
        throw std::runtime_error("The list has no " + item.toStdString());
    }
    QTest::mouseClick(&box, Qt::LeftButton);
    box.view()->setCurrentIndex(box.model()->index(index, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    if (QApplication::activeModalWidget() == nullptr) {
        window.activateWindow();
    }
    settle();
}

void Lab::hover(QWidget& widget, QPointF at) {
    sendMouse(widget, QEvent::MouseMove, at, Qt::NoButton);
    settle();
}

void Lab::drag(QWidget& widget, QPointF from, QPointF to) {
    constexpr int moves = 5;
    sendMouse(widget, QEvent::MouseButtonPress, from, Qt::LeftButton);
    for (int i = 1; i <= moves; ++i) {
        sendMouse(widget, QEvent::MouseMove, QLineF(from, to).pointAt(1.0 * i / moves),
                  Qt::LeftButton);
        QApplication::processEvents();
    }
    sendMouse(widget, QEvent::MouseButtonRelease, to, Qt::NoButton);
    settle();
}

void Lab::scroll(QWidget& widget, int notches) {
    const QPointF at = widget.rect().center();
    QWheelEvent event(at, widget.mapToGlobal(at), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
    settle();
}

void Lab::nameFile(const QString& path) {
    auto* name = the<QFileDialog>().findChild<QLineEdit*>();
    name->clear();
    QTest::keyClicks(name, path);
    QTest::keyClick(name, Qt::Key_Return);
    window.activateWindow();
    settle();
}

void Lab::pick(const QStringList& entries) {
    QList<QAction*> actions = QMenu::menuInAction(the<QMenuBar>().actions().front())->actions();
    for (const QString& entry : entries) {
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->iconText().startsWith(entry); });
        if (found == actions.end()) {
            throw std::runtime_error("No menu has " + entry.toStdString());
        }
        if (QMenu* menu = QMenu::menuInAction(*found)) {
            emit menu->aboutToShow();
            actions = menu->actions();
        } else {
            (*found)->trigger();
        }
    }
    settle();
}

std::string Lab::dialogText() {
    QString all;
    for (const QLabel* label : the<Dialog>().findChildren<QLabel*>()) {
        all += label->isVisible() ? label->text() : "";
    }
    return all.toStdString();
}

void Lab::drop(const QString& path) {
    dropOn(window, path);
    settle();
}

} // namespace neuronlab
