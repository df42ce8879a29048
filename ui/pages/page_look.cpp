#include "ui/pages/page_look.h"

#include "ui/views/view.h"

namespace neuronlab {

Look lookOf(const QWidget& page, Look look) {
    for (const QWidget* part : page.findChildren<QWidget*>()) {
        if (const auto* view = dynamic_cast<const View*>(part)) {
            view->noteLook(look);
        }
    }
    return look;
}

void giveLook(QWidget& page, const Look& look) {
    std::vector<View*> views; // A view can delete its own parts as it changes.
    for (QWidget* part : page.findChildren<QWidget*>()) {
        if (auto* view = dynamic_cast<View*>(part)) {
            views.push_back(view);
        }
    }
    for (View* view : views) {
        view->takeLook(look);
        if (view->isVisible()) {
            view->presentAgain();
        }
    }
}

} // namespace neuronlab
