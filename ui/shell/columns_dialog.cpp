#include "ui/shell/columns_dialog.h"

#include "core/base/number_text.h"
#include "core/data/selection.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text.h"
#include "ui/widgets/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace neuronlab {

ColumnsDialog::ColumnsDialog(std::shared_ptr<const Table> table, Selection selection,
                             QWidget* parent)
    : Dialog(qt(table->title), parent), table_(std::move(table)), selection_(std::move(selection)),
      target_(new ChoiceBox), task_(new ChoiceBox), rests_(new ChoiceBox), fires_(new ChoiceBox),
      inputs_(new QListWidget) {
    try {
        select(table_, selection_);
    } catch (const AmbiguousTarget& question) {
        addText(tr("Which column should be learned? The last one does not look like classes, but "
                   "another does."));
        selection_.targets = {referenceTo(*table_, question.likeliest())};
    } catch (const Refusal&) {
        target_->setPlaceholderText(tr("Choose a column")); // reselect() shows the cause.
    }
    for (const Column& column : table_->columns) {
        target_->addItem(qt(column.name));
        auto* item = new QListWidgetItem(qt(column.name), inputs_);
        item->setCheckState(Qt::Checked);
    }
    task_->addItems(wordsFor(Task{}));

    const auto newRow = [this] {
        auto* row = new QHBoxLayout;
        content()->addLayout(row);
        return row;
    };
    QBoxLayout* row = newRow();
    addField(row, tr("Target"), tr("The column that is to be learned."), target_);
    addField(row, tr("Task"), tr("Whether its values are classes or amounts."), task_);
    row = newRow();
    addField(row, tr("Rests for"), tr("The class for which the neuron should rest."), rests_);
    addField(row, tr("Fires for"), tr("The class for which the neuron should fire."), fires_);
    addField(content(), tr("Inputs"), tr("The columns that it learns from."), inputs_);
    outcome_ = addText();
    outcome_->setMinimumHeight(theme().px(54));
    outcome_->setAlignment(Qt::AlignTop);
    addCancel();
    use_ = addAccept(tr("Use these"), tr("Starts a run on these data."));

    connect(target_, &QComboBox::activated, this, &ColumnsDialog::pickTarget);
    connect(task_, &QComboBox::activated, this, &ColumnsDialog::pickTask);
    connect(inputs_, &QListWidget::itemChanged, this, &ColumnsDialog::pickInputs);
    for (ChoiceBox* box : {rests_, fires_}) {
        connect(box, &QComboBox::activated, this, [this, box] { pickClass(box); });
    }
    reselect();
}

void ColumnsDialog::addField(QBoxLayout* row, const QString& label, const QString& idea,
                             QWidget* field) {
    describe(field, label, idea);
    auto* column = new QVBoxLayout;
    column->setSpacing(theme().px(3));
    column->addWidget(new Label(label));
    column->addWidget(field);
    row->addLayout(column, 1);
}

void ColumnsDialog::pickTarget(int column) {
    selection_ = {.targets = {referenceTo(*table_, column)}, .missing = selection_.missing};
    reselect();
}

void ColumnsDialog::pickTask(int task) {
    selection_.task = static_cast<Task>(task);
    selection_.classes.clear();
    if (target_->currentIndex() >= 0) {
        selection_.targets = {referenceTo(*table_, target_->currentIndex())};
    }
    reselect();
}

void ColumnsDialog::pickClass(const ChoiceBox* changed) {
    selection_.classes = {rests_->currentText().toStdString(), fires_->currentText().toStdString()};
    if (data_ != nullptr && selection_.classes[0] == selection_.classes[1]) {
        // Picking the other side's class swaps the two.
        selection_.classes[changed == rests_ ? 1 : 0] = data_->classes[changed == rests_ ? 0 : 1];
    }
    reselect();
}

void ColumnsDialog::pickInputs() {
    selection_.inputs.clear();
    for (int column = 0; column < inputs_->count(); ++column) {
        if (inputs_->item(column)->checkState() == Qt::Checked &&
            column != target_->currentIndex()) {
            selection_.inputs.push_back(referenceTo(*table_, column));
        }
    }
    if (selection_.inputs.empty()) {
        outcome_->setText(tr("Tick at least one input."));
        use_->setEnabled(false);
    } else {
        reselect();
    }
}

void ColumnsDialog::reselect() {
    try {
        data_ = select(table_, selection_);
        if (data_->classes.size() > 2) {
            selection_.classes = {data_->classes[0], data_->classes[1]};
            data_ = select(table_, selection_);
        }
        showChoices();
    } catch (const Refusal& refusal) {
        data_ = nullptr;
        outcome_->setText(refusal.what());
    }
    outcome_->setStyleSheet("color: " + (data_ ? theme().quiet : theme().wrong).name());
    use_->setEnabled(data_ != nullptr);
}

void ColumnsDialog::showChoices() {
    const std::size_t target = data_->targetColumns.front();
    target_->setCurrentIndex(static_cast<int>(target));
    task_->setCurrentIndex(static_cast<int>(data_->task));
    const bool classifies = data_->task == Task::Classify;
    QStringList classes;
    if (classifies) {
        std::ranges::transform(classNames(table_->columns[target]), std::back_inserter(classes),
                               qt);
    }
    for (ChoiceBox* box : {rests_, fires_}) {
        box->clear();
        box->addItems(classes);
        box->setEnabled(classifies);
        box->setCurrentText(classifies ? qt(data_->classes[box == fires_ ? 1 : 0]) : "");
    }
    const QSignalBlocker quiet(inputs_);
    for (std::size_t column = 0; column < table_->columns.size(); ++column) {
        QListWidgetItem* item = inputs_->item(static_cast<int>(column));
        const bool used = std::ranges::count(data_->inputs, column, &Input::column) > 0;
        item->setCheckState(used ? Qt::Checked : Qt::Unchecked);
        item->setHidden(column == target);
    }
    QStringList lines{tr("%1 with %2.")
                          .arg(qt(countText(static_cast<std::int64_t>(data_->rows()), "row")),
                               qt(countText(std::ssize(data_->inputs), "input")))};
    std::ranges::transform(data_->notes, std::back_inserter(lines), qt);
    outcome_->setText(lines.join(' ') + (table_->credit.empty() ? "" : "\n" + qt(table_->credit)));
}

} // namespace neuronlab
