#include "ui/window/predict_dialog.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/data/new_rows.h"
#include "ui/style/text.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

#include <cmath>

namespace neuronlab {

PredictDialog::PredictDialog(const Frame& frame, QWidget* parent)
    : Dialog(tr("Predict"), parent), predictor_(frame.state) {
    addText(tr("Type a row. An empty cell is filled as in training."));
    const Dataset& dataset = *frame.examples->data;
    const std::size_t example = dataset.tableRows[frame.shownRow.row.value_or(0)];
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    for (const InputField& input : inputFieldsOf(dataset)) {
        const Column& column = dataset.table->columns[input.column];
        const double cell = column.cells[example];
        QWidget* field = nullptr;
        if (input.words.empty()) {
            auto* line = new QLineEdit(std::isnan(cell) ? "" : editedNumber(cell));
            connect(line, &QLineEdit::textEdited, this, &PredictDialog::predict);
            cells_.emplace_back([line] {
                if (line->text().trimmed().isEmpty()) {
                    return QString();
                }
                const auto typed = NumberField::read(line->text(), {});
                if (const auto* why = std::get_if<QString>(&typed)) {
                    throw Refusal(Fault::File,
                                  tr("%1: %2").arg(line->accessibleName(), *why).toStdString());
                }
                return qt(plainText(std::get<double>(typed)));
            });
            field = line;
        } else {
            auto* box = new ChoiceBox;
            std::ranges::for_each(input.words,
                                  [box](const std::string& word) { box->addItem(qt(word)); });
            box->setCurrentText(std::isnan(cell) || column.words.empty()
                                    ? ""
                                    : qt(column.words[static_cast<std::size_t>(cell)]));
            connect(box, &QComboBox::activated, this, &PredictDialog::predict);
            cells_.emplace_back([box] { return box->currentText(); });
            field = box;
        }
        setNameAndTip(field, qt(input.name), tr("This row's %1.").arg(qt(input.name)));
        const int row = grid->rowCount();
        grid->addWidget(new Label(qt(input.name), Type::Body, &Theme::ink), row, 0);
        grid->addWidget(field, row, 1);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    content()->addWidget(scroller);
    sheet->ensurePolished(); // The dialog's style sheet makes the fields taller.
    grid->invalidate();
    scroller->setFixedHeight(std::min(sheet->sizeHint().height(), theme().px(330)));
    answer_ = addText();
    markAsMessage(*answer_);
    answer_->setMinimumHeight(theme().px(44));
    addAccept(tr("Close"), tr("Closes this dialog."));
    if (auto* first = sheet->findChild<QLineEdit*>()) {
        first->setFocus();
        first->selectAll();
    }
    predict();
}

void PredictDialog::predict() {
    const Dataset& dataset = *predictor_.examples().data;
    bool refused = false;
    try {
        std::vector<std::string> cells;
        std::ranges::transform(cells_, std::back_inserter(cells),
                               [](const auto& text) { return text().trimmed().toStdString(); });
        answer_->setText(predictionText(dataset, predictor_.predict(typedRow(dataset, cells))));
    } catch (const Refusal& refusal) {
        answer_->setText(refusal.what());
        refused = true;
    }
    answer_->setStyleSheet("color: " + (refused ? theme().wrong : theme().accent).name());
    answer_->setFont(theme().font(refused ? Type::Body : Type::Large));
    announce(*answer_);
}

} // namespace neuronlab
