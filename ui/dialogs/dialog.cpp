#include "ui/dialogs/dialog.h"

#include "ui/dialogs/placement.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace neuronlab {
namespace {

/// Content that scrolls is as short as it can be.
class Sheet : public QWidget {
public:
    using QWidget::QWidget;

    int heightForWidth(int width) const override {
        return layout()->totalMinimumHeightForWidth(width);
    }
};

} // namespace

Dialog::Dialog(const QString& heading, QWidget* parent)
    : QDialog(parent), content_(new QVBoxLayout), buttons_(new QHBoxLayout) {
    const Theme& t = theme();
    setWindowTitle(heading);
    setStyleSheet(
        QString("QLineEdit { border: 1px solid %1; border-radius: %3px; padding: 3px %3px; }"
                "QLineEdit:focus { padding: 2px %4px; }"
                "QLineEdit:focus, QListWidget:focus, QTableWidget:focus, QTextBrowser:focus"
                "{ border: 2px solid %2; }"
                "QListWidget::indicator:unchecked { border: 1px solid %5; border-radius: 2px; }")
            .arg(t.border.name(), t.accent.name())
            .arg(t.px(6))
            .arg(t.px(6) - 1)
            .arg(t.quiet.name()));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(t.px(22), t.px(18), t.px(22), t.px(18));
    column->setSpacing(t.px(12));
    // Unlike a least width on the dialog, this is known when the height of wrapped text is found.
    column->addStrut(t.px(436));
    column->addLayout(content_, 1);
    column->addLayout(buttons_);
    buttons_->addStretch(1);
    addText(heading)->setFont(t.font(Type::Large));
    keepOnScreen(*this);
}

MessageDialog::MessageDialog(const QString& heading, const QString& text, QWidget* parent)
    : Dialog(heading, parent) {
    addText(text);
    setAccessibleDescription(text); // The focus is on the button, which says only "Close".
    addAccept(tr("Close"), tr("Closes this message."));
}

void Dialog::tell(QWidget* parent, const QString& heading, const QString& text) {
    auto* dialog = new MessageDialog(heading, text, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QLabel* Dialog::addText(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    content_->addWidget(label);
    return label;
}

Button* Dialog::addOther(const QString& text, const QString& idea) {
    auto* button = new Button(text, idea);
    connect(button, &Button::clicked, this, &QDialog::reject);
    buttons_->addWidget(button);
    return button;
}

Button* Dialog::addCancel() {
    return addOther(tr("Cancel"), tr("Leaves everything as it was."));
}

Button* Dialog::addAccept(const QString& text, const QString& idea) {
    accept_ = new Button(text, idea, Button::Appearance::Filled);
    connect(accept_, &Button::clicked, this, &QDialog::accept);
    buttons_->addWidget(accept_);
    accept_->setFocus();
    return accept_;
}

void Dialog::setVisible(bool visible) {
    if (visible && !isVisible()) {
        ensurePolished();
        if (!testAttribute(Qt::WA_Resized)) {
            resize(wantedSize()); // Qt would stop at two thirds of the screen, and clip the text.
        }
        fitScreen();
    }
    // A browser activates a dialog before it is shown, and Qt then picks the first button.
    const QPointer<QWidget> chosen = focusWidget();
    QDialog::setVisible(visible);
    if (visible && chosen != nullptr) {
        chosen->setFocus();
    }
}

bool Dialog::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && isVisible()) {
        fitScreen();
    }
    return QDialog::event(event);
}

QSize Dialog::wantedSize() const {
    const QSize hint = sizeHint();
    return {hint.width(), hasHeightForWidth() ? heightForWidth(hint.width()) : hint.height()};
}

void Dialog::fitScreen() {
    const QWidget* place = isVisible() || parentWidget() == nullptr ? this : parentWidget();
    const QSize room = largestWindowIn(place->screen()->availableSize());
    const QSize fitted = size().boundedTo(room);
    const QSize least = layout()->totalMinimumSize().expandedTo(
        {0, layout()->totalMinimumHeightForWidth(fitted.width())});
    if (scrolls_ || least.boundedTo(room) == least) {
        // Qt does not make room for wrapped text that has grown.
        resize((isVisible() ? size() : fitted).expandedTo(least));
        return;
    }
    scrolls_ = true;
    QWidget* focused = focusWidget();
    auto* column = static_cast<QBoxLayout*>(layout());
    column->removeItem(content_);
    content_->setParent(nullptr);
    content_->setContentsMargins({});
    content_->setSpacing(column->spacing());
    auto* scroller = new QScrollArea(this);
    auto* sheet = new Sheet(scroller);
    sheet->setLayout(content_);
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    setNameAndTip(scroller, windowTitle(), tr("Up and Down scroll."));
    column->insertWidget(0, scroller, 1);
    scroller->show();
    column->activate();
    const int bar = scroller->verticalScrollBar()->sizeHint().width();
    resize((size().expandedTo(least) + QSize(bar, bar)).boundedTo(room));
    if (focused != nullptr) {
        focused->setFocus();
    }
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    if (accept_ != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        accept_->click();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace neuronlab
