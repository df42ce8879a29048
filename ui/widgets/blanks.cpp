#include "ui/widgets/blanks.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "ui/style/text.h"
#include "ui/style/typed_text.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QGridLayout>
#include <QLineEdit>

#include <cstdlib>

namespace neuronlab {
namespace {

/// "1/4" as "0.25". Any other text stays as it is.
QString asDecimal(const QString& text) {
    const auto top = NumberField::read(text.section('/', 0, 0), {});
    const auto bottom = NumberField::read(text.section('/', 1), {});
    const double* above = std::get_if<double>(&top);
    const double* below = std::get_if<double>(&bottom);
    return above != nullptr && below != nullptr && *below != 0 ? editedNumber(*above / *below)
                                                               : text;
}

} // namespace

Blanks::Blanks(std::span<const Blank> blanks, const QString& about, int inALine)
    : right_(blanks.size(), true) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (const Blank& blank : blanks) {
        auto* field = new QLineEdit;
        field->setAlignment(Qt::AlignCenter);
        field->setMaxLength(30);
        field->setPlaceholderText("?");
        setNameAndTip(field, sentences({about, qt(blank.name)}), tr("Type it, then press Enter."));
        connect(field, &QLineEdit::returnPressed, this, &Blanks::submit);
        connect(field, &QLineEdit::textEdited, this, [this] {
            emit typed();
            complain();
        });
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (!field->hasFocus()) {
                emit fieldLeft();
                complain();
            }
        });
        auto* name = new Label(qt(blank.name), Type::Body, &Theme::ink);
        name->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        const auto [line, place] = std::div(static_cast<int>(fields_.size()), inALine);
        grid->addWidget(name, line, 2 * place);
        grid->addWidget(field, line, 2 * place + 1);
        grid->setColumnStretch(2 * place + 1, 100);
        values_.push_back(blank.value);
        fields_.push_back(field);
    }
    grid->setColumnStretch(grid->columnCount() + 1, 1);
    setFocusProxy(fields_.front());
    followTheme(this, [this] { restyle(); });
}

void Blanks::addBeside(QWidget* widget) {
    auto* grid = static_cast<QGridLayout*>(layout());
    int line = 0;
    int column = 0;
    int span = 0;
    grid->getItemPosition(grid->indexOf(fields_.back()), &line, &column, &span, &span);
    grid->addWidget(widget, line, column + 1);
}

void Blanks::restyle() {
    const Theme& t = theme();
    layout()->setSpacing(t.px(6));
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        QLineEdit* field = fields_[i];
        const QColor outline = !right_[i] ? t.wrong : field->isReadOnly() ? t.success : t.faint;
        field->setFont(t.font(Type::Strong));
        field->setFixedHeight(t.px(26));
        field->setMinimumWidth(t.px(36));
        field->setMaximumWidth(t.px(88));
        field->setStyleSheet(
            QString(
                "QLineEdit { border: %1px %2 %3; border-radius: %4px; background: %5; color: %7; }"
                "QLineEdit:focus { border-width: 2px; border-color: %6; }")
                .arg(right_[i] ? 1 : 2)
                .arg(right_[i] ? "solid" : "dashed", outline.name())
                .arg(t.px(6))
                .arg((field->isReadOnly() ? t.wash(outline, 0.08) : t.card).name(),
                     (right_[i] ? t.accent : t.wrong).name(), t.ink.name()));
    }
}

void Blanks::takeAfter(const Blanks& other) {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        fields_[i]->setText(other.fields_.at(i)->text());
    }
    right_ = other.right_;
    restyle();
}

std::variant<double, QString> Blanks::read(std::size_t blank) const {
    // People write a share with its sign, and thousands with their comma.
    const QString text = asPlainlyTyped(fields_[blank]->text());
    const double wanted = values_[blank];
    return NumberField::read(asDecimal(text.chopped(text.endsWith('%') ? 1 : 0)),
                             {.whole = std::abs(wanted) >= 1000 && wanted == std::round(wanted)});
}

/// Of the first blank that cannot be read, unless it is still being typed in.
void Blanks::complain() {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const auto number = read(i);
        if (const auto* why = std::get_if<QString>(&number);
            why != nullptr && !fields_[i]->hasFocus() && !fields_[i]->text().trimmed().isEmpty()) {
            emit unreadable(*why);
            return;
        }
    }
}

std::vector<double> Blanks::numbers() const {
    std::vector<double> all;
    while (all.size() < fields_.size()) {
        const auto number = read(all.size());
        all.push_back(std::holds_alternative<double>(number) ? std::get<double>(number)
                                                             : std::nan(""));
    }
    return all;
}

void Blanks::setNumbers(std::span<const double> numbers) {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        fields_[i]->setText(std::isnan(numbers[i]) ? "" : editedNumber(numbers[i]));
        fields_[i]->setCursorPosition(0);
    }
}

void Blanks::submit() {
    std::vector<double> numbers;
    for (QLineEdit* field : fields_) {
        const auto number = read(numbers.size());
        if (field->isReadOnly()) {
            return;
        }
        if (const auto* why = std::get_if<QString>(&number)) {
            field->setFocus();
            field->selectAll();
            if (!field->text().trimmed().isEmpty()) {
                emit unreadable(*why);
            }
            return;
        }
        numbers.push_back(std::get<double>(number));
    }
    emit submitted(numbers);
}

void Blanks::showMark(const Mark& mark) {
    right_ = mark.blanks;
    restyle();
    if (!mark.isRight()) {
        QLineEdit* first = fields_[std::ranges::find(right_, false) - right_.begin()];
        first->setFocus();
        first->selectAll();
    }
}

void Blanks::lock() {
    for (QLineEdit* field : fields_) {
        field->deselect();
        field->setReadOnly(true);
        field->setFocusPolicy(Qt::NoFocus);
    }
    right_.assign(right_.size(), false);
    restyle();
}

void Blanks::fill() {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        fields_[i]->setText(shownNumber(values_[i]));
        fields_[i]->setCursorPosition(0);
        fields_[i]->setReadOnly(true);
        fields_[i]->setFocusPolicy(Qt::NoFocus);
        right_[i] = true;
    }
    restyle();
}

} // namespace neuronlab
