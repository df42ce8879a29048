#include "ui/widgets/announcement.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QStatusTipEvent>
#include <QWidget>

namespace neuronlab {
namespace {

constexpr const char* messageProperty = "isMessage";

} // namespace

void markAsMessage(QWidget& label) {
    label.setProperty(messageProperty, true);
    // Qt keeps the interface that it made when the label was first given a text.
    QAccessible::deleteAccessibleInterface(
        QAccessible::uniqueId(QAccessible::queryAccessibleInterface(&label)));
}

bool isMarkedAsMessage(const QWidget& widget) {
    return widget.property(messageProperty).toBool();
}

void announce(QWidget& message) {
    if (!message.isVisible()) {
        return;
    }
    // Qt 6.4 does not pass an alert on to AT-SPI, where a notification is spoken when it is shown.
    for (const QAccessible::Event kind : {QAccessible::Alert, QAccessible::ObjectShow}) {
        QAccessibleEvent event(&message, kind);
        QAccessible::updateAccessibility(&event);
    }
    // For a browser's tab, where Qt passes neither on.
    QStatusTipEvent tip(QAccessible::queryAccessibleInterface(&message)->text(QAccessible::Name));
    QCoreApplication::sendEvent(message.window(), &tip);
}

} // namespace neuronlab
