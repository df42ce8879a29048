#include "core/io/exports/exports.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/files/file_bytes.h"

#include <QFileInfo>
#include <QSaveFile>

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {

std::optional<TableFormat> tableFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "csv") {
        return TableFormat::Csv;
    }
    if (ending == "md") {
        return TableFormat::Markdown;
    }
    return ending == "tex" ? std::optional(TableFormat::Latex) : std::nullopt;
}

std::string curvesCsv(const History& history, Task task) {
    const bool classifies = task == Task::Classify;
    const bool holdsOut = std::ranges::any_of(
        history.records(), [](const EpochRecord& record) { return record.heldOut.rows > 0; });
    const auto headings = [&](std::string_view rows) {
        return fmt::format(",{0}_rows,{0}_loss", rows) +
               (classifies ? fmt::format(",{}_wrong", rows) : "");
    };
    const auto cells = [&](const Score& score) {
        const bool hasLoss = score.rows > 0 && std::isfinite(score.loss);
        return fmt::format(",{},{}", score.rows, hasLoss ? fmt::to_string(score.loss) : "") +
               (classifies ? fmt::format(",{}", score.wrong) : "");
    };
    std::string text = fmt::format("epoch,updates{}{}\n", headings("training"),
                                   holdsOut ? headings("held_out") : "");
    for (const EpochRecord& record : history.records()) {
        text += fmt::format("{},{}{}{}\n", record.epoch, record.updates, cells(record.training),
                            holdsOut ? cells(record.heldOut) : "");
    }
    return text;
}

void writeTextFile(const QString& path, std::string_view text) {
    QSaveFile file(path);
    const QByteArrayView bytes(text);
    const bool isWritten = file.open(QIODevice::WriteOnly) &&
                           file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush();
    if (const std::optional<std::string> why =
            isWritten ? commitFailure(file) : file.errorString().toStdString()) {
        throw Refusal(Fault::File, tr("“%1” cannot be written: %2.", path.toStdString(), *why));
    }
}

} // namespace neuronlab
