#include "ui/documents/exercise_dialog.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/words.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace neuronlab {
namespace {

constexpr int firstLayerRow = 3;

} // namespace

ExerciseDialog::ExerciseDialog(Scope scope, const TypedExercise& given, Take take, QWidget* parent)
    : Dialog(scope == Scope::Weights ? tr("Weights as matrices") : tr("Type an exercise"), parent),
      take_(std::move(take)), grid_(new QGridLayout) {
    addText(tr("Type or paste the numbers as the book has them. A new line or a semicolon begins "
               "the next row of a matrix. Tab goes to the next box."));
    addChoices(given.network.notation);
    direction_->setCurrentIndex(given.network.columnsAreNeurons ? 1 : 0);
    content()->addLayout(grid_);
    grid_->setSpacing(theme().px(6));
    grid_->setColumnStretch(1, 5);
    grid_->setColumnStretch(2, 3);
    grid_->setColumnMinimumWidth(1, theme().px(350));
    grid_->setColumnMinimumWidth(2, theme().px(150));
    if (scope == Scope::Exercise) {
        addRows(given);
    }
    auto* thresholds = new Label(tr("Biases"));
    grid_->addWidget(new Label(tr("Weights")), 2, 1);
    grid_->addWidget(thresholds, 2, 2);
    grid_->addWidget(new Label(tr("Activation")), 2, 3);
    const auto nameThresholds = [this, thresholds] {
        thresholds->setText(static_cast<Notation>(notation_->currentIndex()) == Notation::Bias
                                ? tr("Biases")
                                : tr("Thresholds"));
    };
    nameThresholds();
    connect(notation_, &QComboBox::currentIndexChanged, this, nameThresholds);
    const std::vector<TypedLayer>& layers = given.network.layers;
    for (std::size_t layer = 0; layer <= maxHiddenLayers; ++layer) {
        addLayer(layer < layers.size() ? layers[layer] : TypedLayer{});
    }
    if (scope == Scope::Exercise) {
        addLearning(given);
    }
    count_->setCurrentIndex(static_cast<int>(layers.size()) - 1);
    showLayers();
    connect(count_, &QComboBox::currentIndexChanged, this, &ExerciseDialog::showLayers);

    problem_ = addText();
    problem_->setStyleSheet("color: " + theme().wrong.name());
    markAsMessage(*problem_);
    addCancel();
    addAccept(tr("Set it up"), tr("Starts a run from these numbers. It can be undone."));
    (scope == Scope::Weights ? layers_.front().weights : inputs_)->setFocus();
}

QPlainTextEdit* ExerciseDialog::addField(const QString& name, const QString& example, int row,
                                         int column) {
    const Theme& t = theme();
    auto* field = new QPlainTextEdit;
    setNameAndTip(field, name, tr("%1. Spaces or commas stand between the numbers.").arg(name));
    field->setPlaceholderText(example);
    field->setTabChangesFocus(true);
    field->setLineWrapMode(QPlainTextEdit::NoWrap);
    field->setFixedHeight(t.px(66));
    field->setTabStopDistance(t.px(84));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setStyleSheet(QString("QPlainTextEdit { border: 1px solid %1; border-radius: %3px; } "
                                 "QPlainTextEdit:focus { border: 2px solid %2; }")
                             .arg(t.border.name(), t.accent.name())
                             .arg(t.px(6)));
    grid_->addWidget(field, row, column);
    return field;
}

void ExerciseDialog::addRows(const TypedExercise& given) {
    grid_->addWidget(new Label(tr("Inputs")), 0, 1);
    grid_->addWidget(new Label(tr("Targets")), 0, 2);
    grid_->addWidget(new Label(tr("Rows"), Type::Body, &Theme::ink), 1, 0);
    inputs_ = addField(tr("Inputs"), tr("A line for each row"), 1, 1);
    targets_ = addField(tr("Targets"), tr("Likewise"), 1, 2);
    inputs_->setPlainText(qt(given.inputs));
    targets_->setPlainText(qt(given.targets));
}

void ExerciseDialog::addLearning(const TypedExercise& given) {
    rate_ = new QLineEdit(editedNumber(given.rate));
    setNameAndTip(rate_, tr("Learning rate"),
                  tr("The number that every change to a weight is multiplied by."));
    rate_->setFixedWidth(theme().px(80));
    thresholds_ = new ChoiceBox;
    thresholds_->addItems({tr("These learn too"), tr("These stay fixed")});
    thresholds_->setCurrentIndex(given.thresholds == Thresholds::Fixed ? 1 : 0);
    setNameAndTip(thresholds_, tr("Biases or thresholds"),
                  tr("Some exercises change only the weights."));
    const int row = grid_->rowCount();
    grid_->addWidget(new Label(tr("Rate"), Type::Body, &Theme::ink), row, 0);
    grid_->addWidget(rate_, row, 1, Qt::AlignLeft);
    grid_->addWidget(thresholds_, row, 2);
}

void ExerciseDialog::addChoices(Notation notation) {
    auto* row = new QHBoxLayout;
    content()->addLayout(row);
    const auto add = [row](const QString& name, const QString& idea, const QStringList& items) {
        auto* box = new ChoiceBox;
        box->addItems(items);
        setNameAndTip(box, name, idea);
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        column->addWidget(new Label(name));
        column->addWidget(box);
        row->addLayout(column, 1);
        return box;
    };
    count_ = add(tr("Hidden layers"), tr("Each layer has as many neurons as its matrix says."),
                 hiddenLayerCounts());
    direction_ =
        add(tr("A neuron's weights are"), tr("Books differ in which way they write a matrix."),
            {tr("A row, as in W x"), tr("A column, as in x W")});
    notation_ = add(tr("Notation"),
                    tr("A bias is added to the sum, and a threshold is subtracted from it."),
                    wordsFor(Notation{}));
    notation_->setCurrentIndex(static_cast<int>(notation));
}

void ExerciseDialog::addLayer(const TypedLayer& layer) {
    const auto number = static_cast<int>(layers_.size()) + 1;
    const int row = firstLayerRow + number - 1;
    const LayerFields fields{new Label(tr("Layer %1").arg(number), Type::Body, &Theme::ink),
                             addField(tr("Weights of layer %1").arg(number),
                                      number == 1 ? tr("Such as  0.1 0.2; 0.3 0.4") : "", row, 1),
                             addField(tr("Biases or thresholds of layer %1").arg(number),
                                      number == 1 ? tr("One each, or one for all") : "", row, 2),
                             new ChoiceBox};
    fields.weights->setPlainText(qt(layer.weights));
    fields.thresholds->setPlainText(qt(layer.thresholds));
    const auto lines = static_cast<int>(
        std::clamp<std::ptrdiff_t>(std::ranges::count(layer.weights, '\n') + 1, 3, 8));
    for (QPlainTextEdit* field : {fields.weights, fields.thresholds}) {
        field->setFixedHeight(lines * field->fontMetrics().lineSpacing() + theme().px(22));
    }
    fields.activation->addItems(wordsFor(Activation{}));
    fields.activation->setCurrentIndex(static_cast<int>(layer.activation));
    fields.activation->setFixedWidth(theme().px(140));
    setNameAndTip(fields.activation, tr("Activation of layer %1").arg(number),
                  tr("What turns each sum into an output."));
    grid_->addWidget(fields.name, row, 0);
    grid_->addWidget(fields.activation, row, 3);
    layers_.push_back(fields);
}

void ExerciseDialog::showLayers() {
    for (int layer = 0; layer < std::ssize(layers_); ++layer) {
        const auto [name, weights, thresholds, activation] = layers_[layer];
        for (QWidget* part :
             std::initializer_list<QWidget*>{name, weights, thresholds, activation}) {
            part->setVisible(layer <= count_->currentIndex());
        }
    }
}

TypedExercise ExerciseDialog::typed() const {
    TypedExercise typed{.network = {.notation = static_cast<Notation>(notation_->currentIndex()),
                                    .columnsAreNeurons = direction_->currentIndex() == 1}};
    const auto textIn = [](const QPlainTextEdit* field) {
        return field->toPlainText().toStdString();
    };
    for (const LayerFields& layer : std::span(layers_).first(count_->currentIndex() + 1)) {
        typed.network.layers.push_back({textIn(layer.weights), textIn(layer.thresholds),
                                        static_cast<Activation>(layer.activation->currentIndex())});
    }
    if (inputs_ != nullptr) {
        const auto rate =
            NumberField::read(rate_->text(), {.allowed = {0, std::numeric_limits<double>::max()}});
        if (const auto* why = std::get_if<QString>(&rate)) {
            throw Refusal(Fault::Option, tr("The rate: %1").arg(*why).toStdString());
        }
        typed.inputs = textIn(inputs_);
        typed.targets = textIn(targets_);
        typed.rate = std::get<double>(rate);
        typed.thresholds =
            thresholds_->currentIndex() == 1 ? Thresholds::Fixed : Thresholds::Learned;
    }
    return typed;
}

void ExerciseDialog::accept() {
    try {
        take_(typed());
        Dialog::accept();
    } catch (const Refusal& refusal) {
        problem_->setText(refusal.what());
        announce(*problem_);
    }
}

} // namespace neuronlab
