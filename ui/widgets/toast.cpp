#include "ui/widgets/toast.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"

#include <QPainter>

namespace neuronlab {
namespace {

constexpr int shownMilliseconds = 4000; ///< For each line.
constexpr int linePitch = 20;

} // namespace

Toast::Toast(QWidget& window) : QWidget(&window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    markAsMessage(*this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    followTheme(this, [this] { hide(); }); // It was placed for another size.
}

void Toast::say(QWidget& window, const QString& text) {
    auto* toast = window.findChild<Toast*>({}, Qt::FindDirectChildrenOnly);
    toast = toast != nullptr ? toast : new Toast(window);
    const Theme& t = theme();
    const QStringList lines = text.split('\n');
    int wanted = 0;
    for (const QString& line : lines) {
        wanted = std::max(wanted, QFontMetrics(t.font(Type::Body)).horizontalAdvance(line));
    }
    const int width = std::min(wanted + t.px(36), window.width() - t.px(40));
    const auto count = static_cast<int>(lines.size());
    toast->setAccessibleName(text);
    toast->setGeometry((window.width() - width) * 4 / 7, t.px(5), width,
                       t.px(12 + linePitch * count));
    toast->show();
    toast->raise();
    toast->update();
    toast->timer_.start(shownMilliseconds * count);
    announce(*toast);
}

void Toast::dismiss(QWidget& window) {
    if (auto* toast = window.findChild<Toast*>({}, Qt::FindDirectChildrenOnly)) {
        toast->hide();
    }
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(t.ink);
    painter.drawRoundedRect(rect(), t.px(8), t.px(8));
    const QStringList lines = accessibleName().split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const double below = static_cast<double>(2 * line + 1 - lines.size()) / 2 * t.px(linePitch);
        drawText(painter, QRectF(rect()).center() + QPointF(0, below), Qt::AlignCenter, lines[line],
                 {t.font(Type::Body), t.card}, width() - t.px(24));
    }
}

} // namespace neuronlab
