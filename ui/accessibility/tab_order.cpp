#include "ui/accessibility/tab_order.h"

#include "ui/style/theme.h"
#include "ui/widgets/card.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <limits>
#include <utility>

namespace neuronlab {
namespace {

bool isCard(const QWidget* widget) {
    return dynamic_cast<const Card*>(widget) != nullptr;
}

/// From the window down to the stop, or to the card that holds it.
QWidgetList pathTo(QWidget* stop) {
    QWidgetList path{stop};
    while (!path.front()->isWindow()) {
        path.prepend(path.front()->parentWidget());
    }
    const auto card = std::ranges::find_if(path, isCard);
    return card == path.end() ? path : path.first(card - path.begin() + 1);
}

/// The header's controls from left to right, and then all the others.
int placeIn(const QWidget& card, const QWidget& stop) {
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
    // A part stands where its first control does, and the cards of one page stand as one part.
    QMap<std::pair<const QWidget*, bool>, int> firsts;
    QHash<const QWidget*, QList<int>> places;
    for (int i = 0; QWidget * stop : std::as_const(stops)) {
        for (const QWidget* part : pathTo(stop)) {
            const std::pair<const QWidget*, bool> group{isCard(part) ? part->parentWidget() : part,
                                                        isCard(part)};
            places[stop] << *firsts.insert(group, firsts.value(group, i));
            if (isCard(part)) {
                places[stop] << part->y() << part->x() << placeIn(*part, *stop);
            }
        }
        ++i;
    }
    QWidgetList wanted = stops;
    std::ranges::stable_sort(wanted, std::ranges::lexicographical_compare,
                             [&](const QWidget* stop) { return places.value(stop); });
    if (wanted == stops) {
        return;
    }
    for (qsizetype i = 1; i < wanted.size(); ++i) {
        QWidget::setTabOrder(wanted[i - 1], wanted[i]);
    }
}

} // namespace neuronlab
