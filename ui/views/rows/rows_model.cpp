#include "ui/views/rows/rows_model.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/words.h"

#include <QFontMetricsF>
#include <QRegularExpression>

#include <cmath>

namespace neuronlab {
namespace {

using Kind = RowsModel::Column::Kind;

/// In characters, among the first rows.
qsizetype longestInput(const Examples& examples) {
    qsizetype longest = examples.scale == Scale::None ? 2 : 5;
    for (std::size_t row = 0; row < std::min<std::size_t>(examples.data->rows(), 30); ++row) {
        for (std::size_t input = 0; input < std::min<std::size_t>(examples.features.size(), 10);
             ++input) {
            longest = std::max(
                longest,
                shownInOwnUnits(examples.features[input], examples.row(row)[input]).size());
        }
    }
    return longest;
}

bool listsClasses(const Frame& frame) {
    return frame.examples->classifies() && frame.state.network.outputs() > 1;
}

bool hasCodedNames(const Frame& frame) {
    const Dataset& data = *frame.examples->data;
    return !listsClasses(frame) && !data.isTruthTable && data.classes.size() == 2 &&
           data.classes[1] != "1";
}

std::vector<RowsModel::Column> columnsFor(const Frame& frame, double width, qsizetype inputLength) {
    const Examples& examples = *frame.examples;
    const double zoom = theme().zoom;
    const bool logic = examples.data->isTruthTable;
    const bool smooth = frame.state.network.layers.back().activation != Activation::Step;
    const double digits = std::floor(std::log10(static_cast<double>(frame.rows.size()))) + 1;
    const double inputWidth = (6 + 6.4 * static_cast<double>(inputLength)) * zoom;

    std::size_t longestClass = 0;
    for (const std::string& name : examples.data->classes) {
        longestClass = std::max(longestClass, std::min<std::size_t>(name.size(), 10));
    }
    const double classWidth = std::max(40.0, 6.3 * static_cast<double>(longestClass));
    const bool named = listsClasses(frame);
    std::vector<RowsModel::Column> columns{{Kind::Number, 0, (6 + 6.5 * digits) * zoom},
                                           {Kind::Target, 0,
                                            (named                   ? classWidth
                                             : examples.classifies() ? 36
                                                                     : 48) *
                                                zoom},
                                           {Kind::Output, 0,
                                            (named    ? classWidth + 12
                                             : smooth ? 54
                                                      : 26) *
                                                zoom}};
    if (frame.state.network.isOneNeuron()) {
        columns.insert(columns.end() - 1, {Kind::Sum, 0, (logic && !smooth ? 38 : 46) * zoom});
    }
    const auto widenFor = [zoom](RowsModel::Column& column, const QString& title) {
        column.width =
            std::max(column.width,
                     QFontMetricsF(theme().font(10 * zoom)).horizontalAdvance(title) + 9 * zoom);
    };
    widenFor(columns[1], RowsModel::tr("target"));
    widenFor(columns.back(), named ? RowsModel::tr("answer") : "");
    for (const auto& column : columns) {
        width -= column.width;
    }
    if (hasCodedNames(frame)) { // Room for the class's name, but not at a plotted input's cost.
        const double more = std::clamp(width - 2 * inputWidth - 1, 0.0,
                                       3.4 * static_cast<double>(longestClass) * zoom);
        columns[1].width += more;
        width -= more;
    }
    // The plotted inputs come first to a place, and then the others in their order.
    const auto room = static_cast<std::size_t>(std::max(1.0, width / inputWidth));
    std::vector<std::size_t> inputs{frame.plane.axes.across};
    const auto offer = [&](std::size_t input) {
        if (inputs.size() < room && std::ranges::count(inputs, input) == 0) {
            inputs.push_back(input);
        }
    };
    offer(frame.plane.axes.up.value_or(0));
    for (std::size_t input = 0; input < std::min(room, examples.features.size()); ++input) {
        offer(input);
    }
    std::ranges::sort(inputs, std::greater{});
    for (const std::size_t input : inputs) {
        columns.insert(columns.begin() + 1, {Kind::Input, input, inputWidth});
    }
    return columns;
}

} // namespace

bool RowsModel::setFrame(FramePtr frame, double width) {
    if (!frame_ || frame_->examples != frame->examples) {
        inputLength_ = longestInput(*frame->examples);
    }
    std::vector<Column> columns = columnsFor(*frame, width, inputLength_);
    if (frame_ && frame_->examples == frame->examples && columns == columns_) {
        const bool retitled = frame->state.network.layers != frame_->state.network.layers ||
                              frame->output != frame_->output;
        frame_ = std::move(frame);
        if (retitled) {
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        }
        return false;
    }
    beginResetModel();
    frame_ = std::move(frame);
    columns_ = std::move(columns);
    endResetModel();
    return true;
}

int RowsModel::rowCount(const QModelIndex& parent) const {
    return frame_ && !parent.isValid() ? static_cast<int>(frame_->rows.size()) : 0;
}

int RowsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

bool RowsModel::flips(const QModelIndex& index) const {
    const Dataset& dataset = *frame_->examples->data;
    return columns_[index.column()].kind == Kind::Target && dataset.isTruthTable &&
           dataset.classes.size() == 2;
}

bool RowsModel::codesClasses() const {
    return hasCodedNames(*frame_);
}

Qt::ItemFlags RowsModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = columns_[index.column()];
    const bool isData =
        (column.kind == Kind::Target && !flips(index)) ||
        (column.kind == Kind::Input && column.input < frame_->examples->ownInputs());
    return QAbstractTableModel::flags(index) | (isData ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RowsModel::isRevealed(std::uint32_t row, Kind kind) const {
    return (row != frame_->shownRow.row && !frame_->concealed) || kind < Kind::Sum ||
           frame_->shows(kind == Kind::Sum ? Phase::Sum : Phase::Compare);
}

QString RowsModel::cell(std::uint32_t row, const Column& column) const {
    const Examples& examples = *frame_->examples;
    if (!isRevealed(row, column.kind)) {
        return "?";
    }
    switch (column.kind) {
    case Kind::Number:
        return QString::number(row + 1);
    case Kind::Input:
        return shownInOwnUnits(examples.features[column.input], examples.row(row)[column.input]);
    case Kind::Target: {
        const double target =
            examples.data->targets[row * examples.targetFeatures.size() + frame_->output];
        if (listsClasses(*frame_)) {
            return qt(examples.data->classes[examples.classOf(row)]);
        }
        return shownNumber(examples.classifies() ? frame_->state.settings.targetFor(target != 0)
                                                 : target);
    }
    case Kind::Sum:
        return briefNumber(frame_->rows[row].sum);
    case Kind::Output:
        return (listsClasses(*frame_) ? qt(examples.data->classes[frame_->rows[row].predicted])
                                      : briefNumber(frame_->rows[row].output)) +
               (frame_->rows[row].wrong ? " ×" : "");
    }
    return {};
}

QString RowsModel::summary(std::uint32_t row) const {
    const Examples& examples = *frame_->examples;
    constexpr std::size_t mostInputs = 20;
    QStringList lines{
        (frame_->rows[row].heldOut ? tr("Row %1, held out from training") : tr("Row %1"))
            .arg(row + 1)};
    for (std::size_t input = 0; input < std::min(examples.features.size(), mostInputs); ++input) {
        lines << inputName(examples, input) + " = " + cell(row, {Kind::Input, input});
        if (examples.features[input].unit != 1) {
            lines.back() =
                tr("%1, scaled to %2").arg(lines.back(), shownNumber(examples.row(row)[input]));
        }
    }
    if (examples.features.size() > mostInputs) {
        lines << "…";
    }
    if (examples.classifies()) {
        const auto index = static_cast<std::size_t>(examples.data->targets[row]);
        lines << tr("Class: %1").arg(qt(examples.data->classes[index]));
    }
    return (lines << tr("Click to send it through the diagram; double-click to edit.")).join('\n');
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) {
        return cell(index.row(), columns_[index.column()]);
    }
    return role == Qt::ToolTipRole
               ? tip(flips(index) ? tr("Click to flip this output.") : summary(index.row()))
               : QVariant();
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const auto key = [this](bool fires) {
        return shownNumber(frame_->state.settings.targetFor(fires)) + " = " +
               qt(frame_->examples->data->classes[fires ? 1 : 0]);
    };
    if (role == keyRole && columns_[section].kind == Kind::Target && codesClasses()) {
        return key(true);
    }
    if (role == symbolRole && columns_[section].kind == Kind::Input) {
        return qt(inputSymbol(*frame_->examples, columns_[section].input));
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const auto either = [role](const QString& title, const QString& idea) {
        return role == Qt::DisplayRole ? title : tip(idea);
    };
    const bool hasSeveralTargets = !listsClasses(*frame_) && frame_->state.network.outputs() > 1;
    const Column& column = columns_[section];
    switch (column.kind) {
    case Kind::Number:
        return either("", tr("The row's number."));
    case Kind::Input:
        // A name as short as "x1" says no more than the symbol, but two Chinese letters are a word.
        static const QRegularExpression word(R"(.{4}|\p{Lo})");
        if (const QString name = inputName(*frame_->examples, column.input); name.contains(word)) {
            return either(name, qt(inputSymbol(*frame_->examples, column.input)) + ": " + name);
        }
        return either((frame_->examples->features[column.input].unit != 1 ? tr("raw %1") : "%1")
                          .arg(qt(inputSymbol(*frame_->examples, column.input))),
                      inputName(*frame_->examples, column.input));
    case Kind::Target:
        return either(hasSeveralTargets ? qt(subscripted("t", frame_->output)) : tr("target"),
                      codesClasses()
                          ? tr("The output that it should give: %1, %2.").arg(key(false), key(true))
                          : tr("The output that it should give."));
    case Kind::Sum:
        return either(qt(combineName(frame_->state.network.layers.back().combine)),
                      tr("The weighted inputs, joined."));
    case Kind::Output:
        return either(listsClasses(*frame_) ? tr("answer")
                      : hasSeveralTargets   ? qt(subscripted("y", frame_->output))
                                            : "y",
                      tr("The output that it gives now. A cross marks a wrong one."));
    }
    return {};
}

} // namespace neuronlab
