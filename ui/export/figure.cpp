#include "ui/export/figure.h"

#include "ui/export/figure_bytes.h"
#include "ui/pages/view_factory.h"
#include "ui/views/view.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QTableView>

#include <ranges>

namespace neuronlab {
namespace {

/// How much taller a view must be to show all its text. A long table shows only a part, and says
/// so.
int hiddenHeight(const QWidget& view) {
    constexpr int mostRows = 60;
    const auto* area = view.findChild<QAbstractScrollArea*>({}, Qt::FindDirectChildrenOnly);
    const int hidden = area != nullptr ? area->verticalScrollBar()->maximum() : 0;
    if (const auto* table = qobject_cast<const QTableView*>(area)) {
        return table->model()->rowCount() <= mostRows ? hidden * table->rowHeight(0) : 0;
    }
    return hidden;
}

} // namespace

Figure::Figure(const Make& make, const FigureOptions& options) : options_(options) {
    const ThemeScope scope(options_.colourScheme);
    widget_.reset(make(*this));
    for (QWidget* part : parts()) {
        if (auto* view = dynamic_cast<View*>(part)) {
            view->setFigure();
            views_.push_back(view);
        }
    }
    applyTheme(*widget_);
    widget_->setAttribute(Qt::WA_DontShowOnScreen);
    widget_->setAttribute(Qt::WA_QuitOnClose, false); // Or it would keep the program running.
    widget_->resize(options_.pixels / options_.scale);
    widget_->show();
}

Figure::Figure(ViewKind viewKind, const FigureOptions& options)
    : Figure([viewKind](ViewHost& host) { return makeView(viewKind, host); }, options) {}

Figure::~Figure() {
    const ThemeScope scope(options_.colourScheme);
    widget_.reset();
}

const Experiment& Figure::experiment() const {
    return frame_->experiment;
}

void Figure::show(FramePtr frame) {
    const ThemeScope scope(options_.colourScheme);
    frame_ = std::move(frame);
    emit presented(frame_);
    layOut();
}

void Figure::takeAfter(const View& other) {
    constexpr int tallest = 4; // In widths.
    const ThemeScope scope(options_.colourScheme);
    View& view = *views_.front();
    view.takeAfter(other);
    view.presentAgain();
    layOut();
    const int most = tallest * view.width();
    // More height can bring larger type, which needs more height.
    for (int hidden = 0; view.height() < most && (hidden = hiddenHeight(view)) > 0;) {
        view.resize(view.width(), std::min(view.height() + hidden, most));
        layOut();
    }
    options_.pixels = view.size() * options_.scale;
}

void Figure::takeAfter(std::span<View* const> others) {
    const ThemeScope scope(options_.colourScheme);
    for (View* view : views_) {
        if (const auto other = std::ranges::find(others, view->kind(), &View::kind);
            other != others.end()) {
            view->takeAfter(**other);
        }
    }
    layOut();
}

void Figure::adjust(const std::function<void(const QWidget&)>& change) {
    const ThemeScope scope(options_.colourScheme);
    change(*widget_);
}

bool Figure::isBusy() const {
    return std::ranges::any_of(views_, &View::isBusy);
}

QImage Figure::image() {
    const ThemeScope scope(options_.colourScheme);
    return imageOf(*widget_, options_.pixels, options_.scale);
}

QByteArray Figure::bytes(const QString& format) {
    const ThemeScope scope(options_.colourScheme);
    return drawn(*widget_, options_.pixels, options_.scale, format);
}

/// Parents come before their children.
QList<QWidget*> Figure::parts() const {
    return QList{widget_.get()} + widget_->findChildren<QWidget*>();
}

/// Qt would leave this to the event loop, which is in the window's theme. Children go first, as
/// each passes its new wishes up to its parent.
void Figure::layOut() {
    // A frame can bring new fields, which a layout shows by a queued call.
    for (QWidget* part : parts()) {
        QCoreApplication::sendPostedEvents(part, QEvent::MetaCall);
    }
    applyTheme(*widget_);
    const QList<QWidget*> all = parts();
    for (QWidget* part : all | std::views::reverse) {
        QCoreApplication::sendPostedEvents(part, QEvent::LayoutRequest);
    }
}

} // namespace neuronlab
