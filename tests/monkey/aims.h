// Tells the widgets that a move is meant for from all others, in whatever language they speak.
#pragma once

#include <QWidget>

#include <functional>
#include <vector>

namespace neuronlab {

using Aim = std::function<bool(QWidget*)>;

/// An English text of the program, in the language in use.
QString said(const char* english);

/// A button's text, or else the accessible name.
QString captionOf(const QWidget& widget);

/// A control with one of these English captions.
Aim called(const std::vector<const char*>& names);

/// A control whose caption is this, letter for letter.
Aim captioned(const QString& caption);

template <class Widget>
bool is(QWidget* widget) {
    return dynamic_cast<Widget*>(widget) != nullptr;
}

/// Those of the `parts` that lie in a Whole.
template <class Whole>
Aim within(const Aim& parts) {
    return [parts](QWidget* widget) {
        for (QWidget* outer = widget->parentWidget(); outer != nullptr;
             outer = outer->parentWidget()) {
            if (is<Whole>(outer)) {
                return parts(widget);
            }
        }
        return false;
    };
}

} // namespace neuronlab
