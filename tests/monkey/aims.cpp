#include "tests/monkey/aims.h"

#include "ui/style/language.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace neuronlab {
namespace {

bool isControl(QWidget* widget) {
    return widget->focusPolicy() != Qt::NoFocus || is<QAbstractButton>(widget);
}

} // namespace

QString said(const char* english) {
    return QCoreApplication::translate(Catalogue::context, english);
}

QString captionOf(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button != nullptr && !button->text().isEmpty() ? button->text()
                                                          : widget.accessibleName();
}

Aim called(const std::vector<const char*>& names) {
    // The language can change between the making of an aim and its use.
    return [names](QWidget* widget) {
        return isControl(widget) && std::ranges::count(names, captionOf(*widget), said) > 0;
    };
}

Aim captioned(const QString& caption) {
    return
        [caption](QWidget* widget) { return isControl(widget) && captionOf(*widget) == caption; };
}

} // namespace neuronlab
