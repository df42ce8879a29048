#include "ui/accessibility/tab_order.h"

#include "ui/style/theme.h"
#include "ui/widgets/card.h"

#include <QHash>

#include <algorithm>
#include <limits>

namespace neuronlab {
namespace {

const Card* cardOf(const QWidget* widget) {
    while (widget != nullptr && dynamic_cast<const Card*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return static_cast<const Card*>(widget);
}

/// The header's controls from left to right, and then all the others.
int placeIn(const Card& card, const QWidget& stop) {
    const QWidget* row = stop.parentWidget();
    const bool inHeader = stop.isVisible() && row->parentWidget() == &card &&
                          row->geometry().bottom() < theme().px(34);
    return inHeader ? row->x() + stop.x() : std::numeric_limits<int>::max();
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
    // A card stands where its first control does.
    QHash<const Card*, qsizetype> firsts;
    QHash<const QWidget*, std::pair<qsizetype, int>> places;
    for (qsizetype i = 0; i < stops.size(); ++i) {
        const Card* card = cardOf(stops[i]);
        if (card == nullptr) {
            places[stops[i]] = {i, 0};
        } else {
            firsts[card] = firsts.value(card, i);
            places[stops[i]] = {firsts[card], placeIn(*card, *stops[i])};
        }
    }
    QWidgetList wanted = stops;
    std::ranges::stable_sort(wanted, {}, [&](const QWidget* stop) { return places.value(stop); });
    if (wanted == stops) {
        return;
    }
    for (qsizetype i = 1; i < wanted.size(); ++i) {
        QWidget::setTabOrder(wanted[i - 1], wanted[i]);
    }
}

} // namespace neuronlab
