#include "ui/widgets/choice_box.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

#include <utility>

namespace neuronlab {

namespace {

/// Draws a separator as a thin rule, and sets a long list closer so that it fits on the screen.
class Entries : public QStyledItemDelegate {
public:
    explicit Entries(QComboBox* box) : QStyledItemDelegate(box), box_(*box) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (isSeparator(index)) {
            return {0, theme().px(5)};
        }
        const QRect screen = box_.screen()->availableGeometry();
        const int top = box_.mapToGlobal(QPoint()).y();
        const int room = std::max(top - screen.top(), screen.bottom() - top - box_.height());
        const int share = (room - theme().px(4)) / std::max(1, box_.count());
        QSize size = QStyledItemDelegate::sizeHint(option, index);
        if (share >= option.fontMetrics.height()) {
            size.setHeight(std::min(size.height(), share));
        }
        return size;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (isSeparator(index)) {
            painter->fillRect(option.rect.left(), option.rect.center().y(), option.rect.width(), 1,
                              theme().border);
        } else {
            QStyledItemDelegate::paint(painter, option, index);
        }
    }

private:
    static bool isSeparator(const QModelIndex& index) {
        return index.data(Qt::AccessibleDescriptionRole).toString() == "separator";
    }

    const QComboBox& box_;
};

} // namespace

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);

    setMaxVisibleItems(32);
    connect(this, &QComboBox::currentIndexChanged, this, &QWidget::updateGeometry);
}

void ChoiceBox::showPopup() {
    if (!std::exchange(wasOpened_, true)) {
        setItemDelegate(new Entries(this)); // The default one ignores the style sheet.
    }
    // Measuring each of very many entries would take seconds.
    static_cast<QListView*>(view())->setUniformItemSizes(count() > 200);
    view()->setFont(theme().font(Type::Body));
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0), theme().px(400)) +
                            theme().px(16));
    view()->doItemsLayout(); // The room on the screen may have changed.
    QComboBox::showPopup();
}

QSize ChoiceBox::sizeHint() const {
    const Theme& t = theme();
    if (!bare_) {
        return {t.px(170), t.px(29)};
    }
    const int label = QFontMetrics(t.font(Type::Caption)).horizontalAdvance(currentText());
    return {std::min(label, t.px(130)) + t.px(32), t.px(24)};
}

QSize ChoiceBox::minimumSizeHint() const {
    return {theme().px(40), sizeHint().height()};
}

/// QComboBox makes its list at the first change of font or style, and restyles it at every later
/// one. For all the boxes of the window, that would be half of the time that it takes to start.
void ChoiceBox::changeEvent(QEvent* event) {
    if (wasOpened_) {
        QComboBox::changeEvent(event);
    } else {
        QWidget::changeEvent(event); // NOLINT(bugprone-parent-virtual-call)
    }
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF shape = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const bool lit = underMouse() && isEnabled();
    painter.setPen(bare_ ? QPen(Qt::NoPen) : QPen(lit ? t.faint : t.border));
    painter.setBrush(!bare_ ? QBrush(t.card) : lit ? QBrush(t.accentWash) : QBrush());
    painter.drawRoundedRect(shape, t.px(6), t.px(6));
    drawFocusRing(painter, *this, shape.adjusted(0.5, 0.5, -0.5, -0.5), t.px(6));

    const double inset = t.px(bare_ ? 6 : 9);
    const double middle = shape.center().y();
    if (testAttribute(Qt::WA_TransparentForMouseEvents)) { // In a figure it is only a caption.
        drawText(painter, shape.center(), Qt::AlignCenter, currentText(),
                 {t.font(Type::Caption), t.quiet});
        return;
    }
    drawText(painter, {inset, middle}, Qt::AlignLeft,
             currentIndex() < 0 ? placeholderText() : currentText(),
             {t.font(bare_ ? Type::Caption : Type::Body),
              !isEnabled() || bare_ || currentIndex() < 0 ? t.quiet : t.ink},
             width() - inset - t.px(23));
    if (isEnabled()) {
        drawChevron(painter, {shape.right() - t.px(13), middle}, t.quiet);
    }
}

/// Scrolling a panel must not change the settings that pass under the mouse.
void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void ChoiceBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        showPopup();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down ||
               event->key() == Qt::Key_F4) {
        QComboBox::keyPressEvent(event);
    } else {
        event->ignore(); // The run's keys must not pick an item when the run has stopped.
    }
}

} // namespace neuronlab
