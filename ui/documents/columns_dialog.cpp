#include "ui/documents/columns_dialog.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/class_columns.h"
#include "core/data/levels.h"
#include "core/data/selection.h"
#include "core/data/target_choice.h"
#include "ui/dialogs/job.h"
#include "ui/documents/table_preview.h"
#include "ui/style/text.h"
#include "ui/style/words.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

#include <utility>

namespace neuronlab {
namespace {

std::vector<std::size_t> tickedIn(const QListWidget& list) {
    std::vector<std::size_t> ticked;
    for (int i = 0; i < list.count(); ++i) {
        if (list.item(i)->checkState() == Qt::Checked && !list.item(i)->isHidden()) {
            ticked.push_back(i);
        }
    }
    return ticked;
}

void tick(QListWidget& list, std::size_t index, bool ticked, bool hidden = false) {
    const QSignalBlocker quiet(list);
    list.item(static_cast<int>(index))->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    list.item(static_cast<int>(index))->setHidden(hidden);
}

} // namespace

ColumnsDialog::ColumnsDialog(std::shared_ptr<const Table> table, Selection selection,
                             TableReader reader, QWidget* parent)
    : Dialog(qt(table->title), parent), table_(std::move(table)), selection_(std::move(selection)),
      reader_(std::move(reader)), preview_(new TablePreview), missing_(new ChoiceBox),
      target_(new ChoiceBox), task_(new ChoiceBox), fires_(new ChoiceBox),
      classes_(new QListWidget), targets_(new QListWidget), inputs_(new QListWidget) {
    question_ = addText();
    content()->addWidget(preview_, 1);
    preview_->setFocusPolicy(Qt::TabFocus); // The arrows then scroll it.
    preview_->setTabKeyNavigation(false);
    target_->setPlaceholderText(tr("Choose a column"));
    missing_->addItems({tr("Are filled"), tr("Drop their row")});
    task_->addItems(wordsFor(Task{}));

    const auto newRow = [this] {
        auto* row = new QHBoxLayout;
        content()->addLayout(row);
        return row;
    };
    QBoxLayout* row = newRow();
    if (reader_ && table_->file && table_->file->kind != FileKind::Arff) {
        addReading(row);
    }
    addField(
        row, tr("Empty cells"),
        tr("An empty input is filled with the mean of the training rows, or its row is left out."),
        missing_);
    row = newRow();
    addField(row, tr("Target"), tr("The column that is to be learned."), target_);
    addField(row, tr("Task"), tr("Whether its values are classes or amounts."), task_);
    addField(row, tr("Fires for"), tr("Of two classes, the one for which the output should fire."),
             fires_);
    row = newRow();
    addField(row, tr("Inputs"), tr("The columns that it learns from."), inputs_);
    addField(row, tr("Classes"), tr("The classes to keep. One neuron is enough for two."),
             classes_);
    addField(row, tr("Further targets"), tr("Other numbers to fit at the same time."), targets_);
    targets_->parentWidget()->hide();
    outcome_ = addText();
    markAsMessage(*outcome_);
    outcome_->setMinimumHeight(theme().px(54));
    outcome_->setAlignment(Qt::AlignTop);
    addCancel();
    use_ = addAccept(tr("Use these"), tr("Starts a run on these data."));

    connect(target_, &QComboBox::activated, this, &ColumnsDialog::pickTarget);
    connect(task_, &QComboBox::activated, this, &ColumnsDialog::pickTask);
    connect(inputs_, &QListWidget::itemChanged, this, &ColumnsDialog::pickInputs);
    connect(classes_, &QListWidget::itemChanged, this, &ColumnsDialog::pickClasses);
    connect(targets_, &QListWidget::itemChanged, this, &ColumnsDialog::pickFurtherTargets);
    connect(fires_, &QComboBox::activated, this, [this](int index) {
        selection_.classes = {fires_->itemText(1 - index).toStdString(),
                              fires_->itemText(index).toStdString()};
        reselect();
    });
    connect(missing_, &QComboBox::activated, this, [this](int index) {
        selection_.missing = static_cast<Missing>(index);
        reselect();
    });
    for (QListWidget* list : {inputs_, classes_, targets_}) {
        list->setFixedHeight(theme().px(104));
    }
    begin();
}

void ColumnsDialog::addReading(QBoxLayout* row) {
    // With another sheet or separator, the header is looked for afresh.
    const auto asNow = [this] {
        const FileLayout& file = *table_->file;
        return ReadOptions{
            .separator = file.separator, .encoding = file.encoding, .sheet = file.sheet};
    };
    if (table_->file->kind == FileKind::Workbook) {
        sheet_ = new ChoiceBox;
        for (const std::string& name : table_->file->sheets) {
            sheet_->addItem(qt(name));
        }
        addField(row, tr("Sheet"), tr("The sheet of the workbook that holds the table."), sheet_);
        connect(sheet_, &QComboBox::activated, this,
                [this](int index) { readAgain({.sheet = table_->file->sheets.at(index)}); });
    } else {
        separator_ = new ChoiceBox;
        separator_->addItems(
            {tr("Commas"), tr("Semicolons"), tr("Tabs"), tr("Bars |"), tr("Spaces")});
        addField(row, tr("Cells are parted by"), tr("What stands between two cells of a line."),
                 separator_);
        connect(separator_, &QComboBox::activated, this, [=, this](int index) {
            ReadOptions options = asNow();
            options.separator = static_cast<Separator>(index);
            readAgain(options);
        });
    }
    header_ = new ChoiceBox;
    header_->addItems({tr("Holds data"), tr("Names the columns")});
    addField(row, tr("The first line"), tr("Whether the table has a header."), header_);
    connect(header_, &QComboBox::activated, this, [=, this](int index) {
        ReadOptions options = asNow();
        options.header = index == 1;
        readAgain(options);
    });
}

void ColumnsDialog::readAgain(const ReadOptions& options) {
    showReading(); // If the reading fails, the boxes still tell the truth.
    Job::start(this, tr("Reading it again"), tr("It cannot be read that way"), Job::Cancel::Allowed,
               [this, options, reader = reader_](const ReadWatch& watch) {
                   return [this, table = std::make_shared<const Table>(reader(options, watch))] {
                       table_ = table;
                       selection_ = {.missing = selection_.missing};
                       begin();
                   };
               });
}

void ColumnsDialog::showReading() {
    if (header_ != nullptr) {
        header_->setCurrentIndex(table_->hasHeader ? 1 : 0);
    }
    if (sheet_ != nullptr) {
        sheet_->setCurrentText(qt(table_->file->sheet));
    }
    if (separator_ != nullptr) {
        separator_->setCurrentIndex(
            static_cast<int>(table_->file->separator.value_or(Separator::Comma)));
    }
}

/// Starts from the likeliest choice, under the question that it answers.
void ColumnsDialog::begin() {
    QString question;
    std::optional<std::size_t> target;
    try {
        const TargetChoice choice = chooseTarget(*table_, selection_);
        target = choice.columns.front();
        if (choice.doubt) {
            question =
                choice.areClassColumns
                    ? tr("The last columns seem to stand for one class each, so they are joined "
                         "into a new column as the target. Check that this is what you mean.")
                    : tr("More than one column could be the target. Check the one that is chosen.");
        }
        // With the target settled, a column that is refused can simply be unticked.
        selection_.targets = referencesTo(*table_, choice.columns);
        selection_.task = choice.areClassColumns ? Task::Classify : selection_.task;
    } catch (const Refusal&) {
        target.reset(); // reselect() asks, or shows the cause.
    }
    question_->setText(question);
    question_->setVisible(!question.isEmpty());
    listColumns();
    if (target) {
        target_->setCurrentIndex(static_cast<int>(*target));
        tick(*inputs_, *target, false, true);
    }
    missing_->setCurrentIndex(static_cast<int>(selection_.missing));
    showReading();
    reselect();
}

void ColumnsDialog::listColumns() {
    const QSignalBlocker quietInputs(inputs_);
    const QSignalBlocker quietTargets(targets_);
    target_->clear();
    inputs_->clear();
    targets_->clear();
    for (const Column& column : table_->columns) {
        target_->addItem(qt(column.name));
        (new QListWidgetItem(qt(column.name), inputs_))->setCheckState(Qt::Checked);
        (new QListWidgetItem(qt(column.name), targets_))->setCheckState(Qt::Unchecked);
    }
    classes_->clear();
    classesListed_.clear();
}

void ColumnsDialog::addField(QBoxLayout* row, const QString& label, const QString& idea,
                             QWidget* field) {
    setNameAndTip(field, label, idea);
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(theme().px(3));
    column->addWidget(new Label(label));
    column->addWidget(field);
    row->addWidget(box, 1);
}

void ColumnsDialog::pickTarget(int column) {
    selection_ = {.targets = {referenceTo(*table_, column)}, .missing = selection_.missing};
    for (std::size_t other = 0; other < table_->columns.size(); ++other) {
        tick(*inputs_, other, true,
             std::cmp_equal(other, column)); // For if this choice is refused.
    }
    reselect();
}

void ColumnsDialog::pickTask(int task) {
    selection_.task = static_cast<Task>(task);
    selection_.classes.clear();
    if (target_->currentIndex() >= 0) {
        // Several targets stay if they are one column for each class.
        const Columns group = classColumnsAround(*table_, target_->currentIndex());
        const bool staysWhole = data_ && std::ranges::is_permutation(group, data_->targetColumns);
        selection_.targets = referencesTo(
            *table_,
            staysWhole ? group : Columns{static_cast<std::size_t>(target_->currentIndex())});
    }
    reselect();
}

void ColumnsDialog::pickClasses() {
    selection_.classes.clear();
    for (const std::size_t index : tickedIn(*classes_)) {
        selection_.classes.push_back(classes_->item(static_cast<int>(index))->text().toStdString());
    }
    reselect(selection_.classes.size() < 2 ? tr("Tick at least two classes.") : "");
}

void ColumnsDialog::pickFurtherTargets() {
    selection_.targets = {referenceTo(*table_, target_->currentIndex())};
    for (const std::size_t column : tickedIn(*targets_)) {
        selection_.targets.push_back(referenceTo(*table_, column));
        std::erase(selection_.inputs, selection_.targets.back());
    }
    selection_.task = Task::Regress;
    reselect();
}

void ColumnsDialog::pickInputs() {
    selection_.inputs.clear();
    for (const std::size_t column : tickedIn(*inputs_)) {
        selection_.inputs.push_back(referenceTo(*table_, column));
    }
    reselect(selection_.inputs.empty() ? tr("Tick at least one input.") : "");
}

void ColumnsDialog::reselect(const QString& lack) {
    try {
        if (!lack.isEmpty()) {
            throw Refusal(Fault::Option, lack.toStdString());
        }
        data_ = select(table_, selection_);
        if (data_->table != table_) { // It has gained a column that joins the classes.
            table_ = data_->table;
            selection_ = data_->selection;
            listColumns();
        }
        showChoices();
    } catch (const UnclearSelection& unclear) {
        question_->setText(qt(unclear.question()));
        question_->show();
        selection_ = unclear.likeliest();
        reselect();
        return;
    } catch (const Refusal& refusal) {
        data_ = nullptr;
        outcome_->setText(refusal.what());
    }
    outcome_->setStyleSheet("color: " + (data_ ? theme().quiet : theme().wrong).name());
    announce(*outcome_);
    use_->setEnabled(data_ != nullptr);
    preview_->display(*table_, data_.get());
}

void ColumnsDialog::showChoices() {
    const std::size_t target = data_->targetColumns.front();
    target_->setCurrentIndex(static_cast<int>(target));
    task_->setCurrentIndex(static_cast<int>(data_->task));
    const bool classifies = data_->task == Task::Classify;
    const std::vector<std::string> names =
        classifies ? levelsOf(table_->columns[target]).names : std::vector<std::string>{};
    if (std::exchange(classesListed_, names) != names) {
        classes_->clear();
        std::ranges::for_each(names,
                              [this](const std::string& name) { classes_->addItem(qt(name)); });
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        tick(*classes_, i, std::ranges::count(data_->classes, names[i]) > 0);
    }
    fires_->clear();
    if (data_->classes.size() == 2) {
        fires_->addItems({qt(data_->classes[0]), qt(data_->classes[1])});
        fires_->setCurrentIndex(1);
    }
    fires_->parentWidget()->setVisible(fires_->count() > 0);
    classes_->parentWidget()->setVisible(classifies);
    targets_->parentWidget()->setVisible(!classifies);
    for (std::size_t column = 0; column < table_->columns.size(); ++column) {
        const bool isTarget = std::ranges::count(data_->targetColumns, column) > 0;
        tick(*inputs_, column, std::ranges::count(data_->inputs, column, &Input::column) > 0,
             isTarget);
        tick(*targets_, column, isTarget,
             column == target || !table_->columns[column].words.empty());
    }
    QStringList lines{tr("%1 with %2.")
                          .arg(qt(trn("%n row", "%n rows", data_->rows())),
                               qt(trn("%n input", "%n inputs", std::ssize(data_->inputs))))};
    std::ranges::transform(data_->notes, std::back_inserter(lines), qt);
    outcome_->setText(sentences(lines) + (table_->credit.empty() ? "" : "\n" + qt(table_->credit)));
}

} // namespace neuronlab
