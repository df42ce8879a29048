#include "ui/accessibility/accessible_widgets.h"

#include "ui/accessibility/accessibility.h"
#include "ui/accessibility/view_description.h"
#include "ui/plots/curve_chart.h"
#include "ui/status/message_strip.h"
#include "ui/style/text.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/views/view.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/button.h"
#include "ui/widgets/key_area.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QAccessibleWidget>
#include <QLabel>

// Qt asks for an interface while a widget is being built, keeps it, and may use it while the widget
// is being destroyed. So each of these checks the widget's type whenever it is asked.

namespace neuronlab {
namespace {

class AccessibleCard : public QAccessibleWidget {
public:
    explicit AccessibleCard(QWidget* card) : QAccessibleWidget(card, QAccessible::Grouping) {}

    QString text(QAccessible::Text kind) const override {
        const auto* view = dynamic_cast<const View*>(widget());
        const Session* session = kind == QAccessible::Description && view != nullptr
                                     ? Accessibility::sessionOf(*view)
                                     : nullptr;
        return session != nullptr ? descriptionOf(*view, *session) : QAccessibleWidget::text(kind);
    }
};

class AccessibleKeyArea : public QAccessibleWidget {
public:
    explicit AccessibleKeyArea(QWidget* area) : QAccessibleWidget(area, QAccessible::Canvas) {}

    QString text(QAccessible::Text kind) const override {
        const auto* area = qobject_cast<const KeyArea*>(widget());
        if (area != nullptr && kind == QAccessible::Name) { // Said once; the reading, at each key.
            return area->accessibleName() + ". " + area->hint();
        }
        if (area != nullptr && kind == QAccessible::Description && area->isVisible()) {
            return area->reading();
        }
        return QAccessibleWidget::text(kind);
    }
};

class AccessibleMessage : public QAccessibleWidget {
public:
    explicit AccessibleMessage(QWidget* message)
        : QAccessibleWidget(message, QAccessible::Notification) {}

    QString text(QAccessible::Text kind) const override {
        const auto* label = qobject_cast<const QLabel*>(widget());
        if (kind != QAccessible::Name) {
            return {};
        }
        return label != nullptr ? label->text() : widget()->accessibleName();
    }
};

class AccessibleButton : public QAccessibleWidget {
public:
    explicit AccessibleButton(QWidget* button) : QAccessibleWidget(button) {}

    QAccessible::Role role() const override {
        if (looks(Button::Appearance::Tab) || looks(Button::Appearance::OpenTab)) {
            return QAccessible::PageTab;
        }
        const bool ticks = button() != nullptr && button()->isCheckable() &&
                           !looks(Button::Appearance::Fold) && !looks(Button::Appearance::Play);
        if (!ticks) {
            return QAccessible::Button;
        }
        return button()->autoExclusive() ? QAccessible::RadioButton : QAccessible::CheckBox;
    }

    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        if (button() == nullptr) {
            return state;
        }
        const bool on = button()->isChecked() || looks(Button::Appearance::OpenTab);
        state.pressed = button()->isDown();
        if (looks(Button::Appearance::Fold)) {
            state.expandable = true;
            state.expanded = on;
            state.collapsed = !on;
        } else if (role() == QAccessible::PageTab) {
            state.selectable = true;
            state.selected = on;
        }
        state.checkable = button()->isCheckable();
        state.checked = on;
        return state;
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && button() != nullptr &&
                       button()->accessibleName().isEmpty()
                   ? button()->text()
                   : QAccessibleWidget::text(kind);
    }

    QStringList actionNames() const override {
        return widget()->isEnabled() ? QStringList{pressAction(), setFocusAction()} : QStringList{};
    }

    void doAction(const QString& name) override {
        if (name == pressAction() && button() != nullptr) {
            button()->click();
        } else {
            QAccessibleWidget::doAction(name);
        }
    }

private:
    Button* button() const { return dynamic_cast<Button*>(widget()); }
    bool looks(Button::Appearance appearance) const {
        return button() != nullptr && button()->appearance() == appearance;
    }
};

class AccessibleNumber : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleNumber(QWidget* field) : QAccessibleWidget(field, QAccessible::SpinBox) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface && field() != nullptr
                   ? static_cast<QAccessibleValueInterface*>(this)
                   : QAccessibleWidget::interface_cast(type);
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value && field() != nullptr ? shownNumber(field()->value())
                                                                : QAccessibleWidget::text(kind);
    }

    QVariant currentValue() const override { return field()->value(); }
    QVariant minimumValue() const override { return field()->rules().allowed.low; }
    QVariant maximumValue() const override { return field()->rules().allowed.high; }
    QVariant minimumStepSize() const override { return field()->rules().step; }

    /// Takes only what could have been typed.
    void setCurrentValue(const QVariant& value) override {
        const auto read = NumberField::read(value.toString(), field()->rules());
        if (const double* number = std::get_if<double>(&read);
            number != nullptr && field()->isEnabled()) {
            emit field() -> edited(*number, false);
        }
    }

private:
    NumberField* field() const { return qobject_cast<NumberField*>(widget()); }
};

} // namespace

QAccessibleInterface* accessibleFor(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (widget == nullptr) {
        return nullptr;
    }
    if (dynamic_cast<Card*>(widget) != nullptr) { // A view is named while it is only a card.
        return new AccessibleCard(widget);
    }
    if (dynamic_cast<Button*>(widget) != nullptr) {
        return new AccessibleButton(widget);
    }
    if (dynamic_cast<Label*>(widget) != nullptr) {
        return new QAccessibleWidget(widget, QAccessible::StaticText);
    }
    if (qobject_cast<NumberField*>(widget) != nullptr) {
        return new AccessibleNumber(widget);
    }
    if (qobject_cast<KeyArea*>(widget) != nullptr) {
        return new AccessibleKeyArea(widget);
    }
    if (qobject_cast<CurveChart*>(widget) != nullptr ||
        qobject_cast<ArithmeticSheet*>(widget) != nullptr) {
        // Qt's interface for a scroll area would leave out the key area, which is its child.
        return new QAccessibleWidget(widget, QAccessible::Pane);
    }
    if (qobject_cast<MessageStrip*>(widget) != nullptr || isMarkedAsMessage(*widget)) {
        return new AccessibleMessage(widget);
    }
    return nullptr;
}

} // namespace neuronlab
