// Lets a person choose a table's target, classes and inputs, and says at once what comes of it.
#pragma once

#include "core/data/dataset.h"
#include "ui/shell/dialog.h"

class QListWidget;

namespace neuronlab {

class ChoiceBox;

class ColumnsDialog : public Dialog {
    Q_OBJECT

public:
    ColumnsDialog(std::shared_ptr<const Table> table, Selection selection, QWidget* parent);

    /// Null while the choice is refused.
    const DatasetPtr& dataset() const { return data_; }

private:
    void addField(QBoxLayout* row, const QString& label, const QString& idea, QWidget* field);
    void pickTarget(int column);
    void pickTask(int task);
    void pickClasses();
    void pickFurtherTargets();
    void pickInputs();
    void reselect(const QString& lack = {});
    void showChoices();

    std::shared_ptr<const Table> table_;
    Selection selection_;
    DatasetPtr data_;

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
