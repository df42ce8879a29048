#include "ui/shell/dialog.h"

#include "ui/widgets/button.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace neuronlab {

Dialog::Dialog(const QString& heading, QWidget* parent)
    : QDialog(parent), content_(new QVBoxLayout), buttons_(new QHBoxLayout) {
    const Theme& t = theme();
    setWindowTitle(heading);
    setStyleSheet(
        QString("QLineEdit { border: 1px solid %1; border-radius: %3px; padding: 3px %3px; }"
                "QLineEdit:focus { padding: 2px %4px; }"
                "QLineEdit:focus, QListWidget:focus, QTableWidget:focus, QTextBrowser:focus"
                "{ border: 2px solid %2; }")
            .arg(t.border.name(), t.accent.name())
            .arg(t.px(6))
            .arg(t.px(6) - 1));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(t.px(22), t.px(18), t.px(22), t.px(18));
    column->setSpacing(t.px(12));
    // Unlike a least width on the dialog, this is known when the height of wrapped text is found.
    column->addStrut(t.px(436));
    column->addLayout(content_, 1);
    column->addLayout(buttons_);
    buttons_->addStretch(1);
    addText(heading)->setFont(t.font(Type::Large));
}

void Dialog::tell(QWidget* parent, const QString& heading, const QString& text) {
    auto* dialog = new Dialog(heading, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(text);
    dialog->setAccessibleDescription(text); // The focus is on the button, which says only "Close".
    dialog->addAccept(tr("Close"), tr("Closes this message."));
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
    accept_ = new Button(text, idea, Button::Look::Filled);
    connect(accept_, &Button::clicked, this, &QDialog::accept);
    buttons_->addWidget(accept_);
    accept_->setFocus();
    return accept_;
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    if (accept_ != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        accept_->click();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace neuronlab
