#include "ui/shell/tab_order.h"

#include "ui/widgets/card.h"

#include <QHash>

namespace neuronlab {
namespace {

const Card* cardOf(const QWidget* widget) {
    while (widget != nullptr && dynamic_cast<const Card*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return static_cast<const Card*>(widget);
}

} // namespace

void gatherTabStops(QWidget& window) {
    QWidgetList stops;
    for (QWidget* widget = window.nextInFocusChain(); widget != &window;
         widget = widget->nextInFocusChain()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            widget->window() == &window) {
            stops << widget;
        }
    }
    QHash<const Card*, QWidget*> lastIn;
    const QWidget* previous = nullptr;
    for (QWidget* stop : stops) {
        const Card* card = cardOf(stop);
        QWidget*& last = lastIn[card];
        if (card != nullptr && last != nullptr && last != previous) {
            QWidget::setTabOrder(last, stop);
        } else {
            previous = stop;
        }
        last = stop;
    }
}

} // namespace neuronlab
