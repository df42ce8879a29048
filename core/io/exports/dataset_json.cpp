#include "core/io/exports/dataset_json.h"

#include "core/data/class_columns.h"
#include "core/data/editing/draft.h"

#include <QJsonArray>

#include <algorithm>

namespace neuronlab {
namespace {

QJsonArray namesJson(const Table& table, const Columns& columns) {
    QJsonArray names;
    for (const std::string& name : namesOf(table, columns)) {
        names.append(QString::fromStdString(name));
    }
    return names;
}

QJsonArray classesOf(const Dataset& data) {
    QJsonArray classes;
    for (std::size_t index = 0; index < data.classes.size(); ++index) {
        const qint64 rows = std::ranges::count(data.targets, static_cast<double>(index));
        classes.append(
            QJsonObject{{"name", QString::fromStdString(data.classes[index])}, {"rows", rows}});
    }
    return classes;
}

} // namespace

QJsonObject toJson(const Dataset& data) {
    QJsonArray ignored;
    for (const auto& [column, why] : data.ignored) {
        ignored.append(QJsonObject{{"column", QString::fromStdString(column)},
                                   {"why", QString::fromStdString(why)}});
    }
    return {{"rows", static_cast<qint64>(data.rows())},
            {"task", data.task == Task::Classify ? "classify" : "regress"},
            {"target", namesJson(*data.table, targetsInFile(data))},
            {"inputs", namesJson(*data.table, inputColumnsOf(data))},
            {"classes", classesOf(data)},
            {"missing", static_cast<qint64>(data.missing)},
            {"ignored", ignored}};
}

} // namespace neuronlab
