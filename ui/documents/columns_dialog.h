// Shows how a table was read, and lets a person change that and the roles of its columns.
#pragma once

#include "core/data/dataset.h"
#include "core/io/tables/table_reader.h"
#include "ui/dialogs/dialog.h"

class QListWidget;

namespace neuronlab {

class ChoiceBox;
class TablePreview;

/// Reads a table again. It is called on another thread.
using TableReader = std::function<Table(const ReadOptions& options, const ReadWatch& watch)>;

class ColumnsDialog : public Dialog {
    Q_OBJECT

public:
    /// Without a reader, the sheet, the separator and the header cannot be changed.
    ColumnsDialog(std::shared_ptr<const Table> table, Selection selection, TableReader reader,
                  QWidget* parent);

    /// Null while the choice is refused.
    const DatasetPtr& dataset() const { return data_; }

private:
    void addField(QBoxLayout* row, const QString& label, const QString& idea, QWidget* field);
    void addReading(QBoxLayout* row);
    void readAgain(const ReadOptions& options);
    void showReading();
    void begin();
    void listColumns();
    void pickTarget(int column);
    void pickTask(int task);
    void pickClasses();
    void pickFurtherTargets();
    void pickInputs();
    void reselect(const QString& lack = {});
    void showChoices();

    std::shared_ptr<const Table> table_;
    Selection selection_;
    TableReader reader_;
    DatasetPtr data_;

    TablePreview* preview_;
    QLabel* question_ = nullptr;
    ChoiceBox* sheet_ = nullptr;
    ChoiceBox* separator_ = nullptr;
    ChoiceBox* header_ = nullptr;
    ChoiceBox* missing_;
    ChoiceBox* target_;
    ChoiceBox* task_;
    ChoiceBox* fires_;
    QListWidget* classes_;
    QListWidget* targets_;
    QListWidget* inputs_;
    std::vector<std::string> classesListed_;
    QLabel* outcome_ = nullptr;
    Button* use_ = nullptr;
};

} // namespace neuronlab
