#include "ui/settings/form.h"

#include "core/analysis/frames/frame.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/control_marks.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace neuronlab {
namespace {

QVBoxLayout* columnIn(QWidget* widget, int spacing, int above = 0) {
    auto* column = new QVBoxLayout(widget);
    followTheme(column, [=] {
        column->setSpacing(theme().px(spacing));
        column->setContentsMargins(0, theme().px(above), 0, 0);
    });
    return column;
}

/// As much of it as fits, from its top, where the form stands in a scroll area.
void scrollTo(QWidget& section) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QWidget* outer = &section; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const int top = section.mapTo(area->widget(), QPoint()).y();
            area->ensureVisible(0, top + section.height(), 0, 0);
            area->ensureVisible(0, top, 0, 0);
        }
    }
}

bool isSetByEveryLane(const Frame& frame, std::string_view key) {
    return frame.race && std::ranges::all_of(frame.race->lanes, [key](const Lane& lane) {
               return valueIn(lane.changes, key) != nullptr;
           });
}

} // namespace

Form::Form(Session& session, std::optional<Controls> only)
    : session_(session), only_(only), column_(columnIn(this, 5)) {}

void Form::addHeading(const QString& text) {
    if (only_) {
        return;
    }
    auto* row = new QWidget;
    const bool hasCapitals = text.toUpper() != text.toLower(); // They are what sets a heading off.
    columnIn(row, 0, 4)->addWidget(hasCapitals ? new Label(text, Type::Heading)
                                               : new Label(text, Type::Strong, &Theme::ink));
    column_->addWidget(row);
}

Form& Form::addFold(const QString& title, const QString& idea, const Reader<bool>& matters) {
    if (only_) {
        return *this;
    }
    auto* button = new Button(title, idea, Button::Appearance::Fold);
    auto* inner = new Form(session_);
    auto* section = new QWidget;
    QVBoxLayout* column = columnIn(section, 4);
    column->addWidget(button);
    column->addWidget(inner);
    inner->hide();
    button->setCheckable(true);
    connect(button, &Button::toggled, inner, &QWidget::setVisible);
    connect(
        button, &Button::toggled, section, [section] { scrollTo(*section); }, Qt::QueuedConnection);
    add({.matters = matters}, section, [inner](const Frame& frame) { inner->present(frame); });
    return *inner;
}

Form& Form::addPair(const Reader<bool>& matters) {
    if (only_) {
        return *this;
    }
    auto* inner = new Form(session_);
    inner->column_->setDirection(QBoxLayout::LeftToRight);
    add({.matters = matters}, inner, [inner](const Frame& frame) { inner->present(frame); });
    return *inner;
}

void Form::add(const Setting& setting, QWidget* control, const Reader<void>& show) {
    if (only_ && !only_->has(setting.control)) {
        delete control;
        return;
    }
    markAs(control, setting.control);
    QWidget* row = control;
    Label* note = nullptr;
    if (!setting.label.isEmpty()) {
        setNameAndTip(control, setting.label, setting.idea);
        row = new QWidget;
        row->setToolTip(control->toolTip());
        QVBoxLayout* column = columnIn(row, 2);
        column->addWidget(new Label(setting.label));
        column->addWidget(control);
        if (!setting.key.empty()) {
            note = new Label(tr("Set per lane"), Type::Body, &Theme::ink);
            note->hide();
            column->addWidget(note, 1);
        }
    }
    column_->addWidget(row, column_->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    if (setting.matters) {
        row->hide();
    }
    presenters_.emplace_back([row, control, note, setting, show](const Frame& frame) {
        const bool shown = !setting.matters || setting.matters(frame);
        if (setting.matters) {
            row->setVisible(shown);
        }
        if (note != nullptr) {
            const bool isPerLane = isSetByEveryLane(frame, setting.key);
            control->setHidden(isPerLane);
            note->setHidden(!isPerLane);
        }
        if (show && shown) {
            show(frame);
        }
    });
}

void Form::addList(const Setting& setting, const QStringList& items, const Reader<int>& read,
                   const std::function<Edit(int)>& editFor) {
    auto* box = new ChoiceBox;
    box->addItems(items);
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        if (!session_.isAtRest() || index != read(*session_.frame())) {
            session_.edit(editFor(index), tr("Change “%1”").arg(setting.label));
        }
    });
    add(setting, box, [=](const Frame& frame) { box->setCurrentIndex(read(frame)); });
}

void Form::addNumber(const Setting& setting, const NumberField::Rules& rules,
                     const Reader<double>& read, const std::function<Edit(double)>& editFor) {
    auto* field = new NumberField;
    field->setRules(rules);
    connect(field, &NumberField::edited, this, [=, this](double value, bool continues) {
        session_.edit(editFor(value), tr("Change “%1”").arg(setting.label), gestureThat(continues));
    });
    add(setting, field, [=](const Frame& frame) { field->setValue(read(frame)); });
}

void Form::present(const Frame& frame) {
    for (const auto& presenter : presenters_) {
        presenter(frame);
    }
}

} // namespace neuronlab
