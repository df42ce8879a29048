// A lab with what screen readers and the keyboard need, and a hand that uses only Tab.
#pragma once

#include "tests/ui/lab.h"
#include "ui/accessibility/accessibility.h"
#include "ui/views/rows/rows_keys.h"
#include "ui/views/rows/rows_view.h"

#include <QApplication>
#include <QTableView>

namespace neuronlab {

/// A base class, so that it comes before the window is made.
struct WithAccessibility {
    WithAccessibility() { installAccessibility(); }
};

class AccessibleLab : WithAccessibility, public Lab {
public:
    explicit AccessibleLab(const Experiment& experiment, QSize size = {1366, 768})
        : Lab(experiment, size) {
        if (window.findChild<Accessibility*>() == nullptr) {
            new Accessibility(session, &window);
        }
        if (window.findChild<RowsKeys*>() == nullptr) {
            new RowsKeys(*window.findChild<RowsView*>()->findChild<QTableView*>());
        }
    }
    explicit AccessibleLab(const QString& source = "and", std::string_view settings = {})
        : AccessibleLab(experimentOf(source, settings)) {}

    static QString nameOf(QWidget& widget) {
        const QString name = widget.accessibleName();
        return name.isEmpty()
                   ? QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name)
                   : name;
    }

    /// Presses Tab until the control of this name has the focus.
    QWidget& tabTo(const QString& name) {
        for (int presses = 0; presses < 300; ++presses) {
            press(Qt::Key_Tab);
            if (QWidget* focused = QApplication::focusWidget(); nameOf(*focused) == name) {
                return *focused;
            }
        }
        throw std::runtime_error("Tab never reaches " + name.toStdString());
    }

    void enter(const QString& name) {
        tabTo(name);
        press(Qt::Key_Return);
    }
};

inline std::string said(QWidget& widget, QAccessible::Text kind = QAccessible::Description) {
    return QAccessible::queryAccessibleInterface(&widget)->text(kind).toStdString();
}

} // namespace neuronlab
