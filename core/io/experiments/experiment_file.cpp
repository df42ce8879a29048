#include "core/io/experiments/experiment_file.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/experiments/data_schema.h"
#include "core/io/experiments/run_checks.h"
#include "core/io/experiments/run_schema.h"
#include "core/io/files/file_bytes.h"
#include "core/io/source.h"
#include "core/training/timeline.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::string_view fileKind = "Neuron Lab experiment";

constexpr auto mostValues = limit<qint64>(60'000'000, 10'000'000);

struct Contents {
    std::string kind{fileKind};
    std::int64_t format = experimentFormat;
    Experiment experiment;
    Comparison comparison;
    State state;
    StoredData data;
};

/// The long parts come last, so that a person finds the rest.
template <class Archive>
void visitMembers(Archive& member, Ref<Archive, Contents> contents) {
    member("kind", contents.kind);
    member("format", contents.format);
    member("notation", contents.experiment.notation);
    forEachWritingSetting([&](const auto& setting) {
        member.since(setting.since, setting.key, contents.experiment.writing.*setting.member,
                     Writing{}.*setting.member);
    });
    member.since(2, "chosen", contents.experiment.isChosen);
    member.since(2, "comparison", contents.comparison);
    member("start", contents.experiment.setup);
    member("edits", contents.experiment.edits);
    member("state", contents.state);
    member("data", contents.data);
}

class NewerFormat : public Refusal {
public:
    NewerFormat(const std::string& name, std::int64_t format)
        : Refusal(Fault::File,
                  tr("“%1” was saved by a newer version of Neuron Lab, in format %2. This version "
                     "reads up to format %3. Update Neuron Lab to open it.",
                     name, format, experimentFormat)) {}
};

/// Parsed values take many times the room of the shortest text for them.
void checkSize(const QByteArray& bytes) {
    const auto beginsValue = [](char byte) { return byte == ',' || byte == '[' || byte == '{'; };
    if (bytes.size() > mostExperimentBytes ||
        (bytes.size() > mostValues && std::ranges::count_if(bytes, beginsValue) > mostValues)) {
        throw PastLimits();
    }
}

QJsonObject objectIn(const QByteArray& bytes) {
    expect(!bytes.isEmpty(), trLater("it is empty"));
    checkSize(bytes);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw FormatError(tr("its text is cut short or is not JSON, near line %1",
                             bytes.left(error.offset).count('\n') + 1));
    }
    return document.object();
}

/// Format 1 tells how the numbers were written only in its notes, whose words are those of 1.0.
/// It does not tell the separator, and the one that goes with decimal commas is taken.
void findDecimalMarks(Table& table) {
    const auto isNoted = [&](const std::string& words) {
        return std::ranges::any_of(
            table.notes, [&](const std::string& note) { return note.find(words) != note.npos; });
    };
    const bool hasCommas = isNoted("Numbers are read with a decimal comma.");
    for (Column& column : table.columns) {
        const bool hasFractions = std::ranges::any_of(column.cells, [](double cell) {
            return cell != std::floor(cell) && !std::isnan(cell);
        });
        // Among semicolons, 1,234 was read as a fraction with no proof of the mark, and noted.
        const bool wasAssumed =
            hasFractions && isNoted(fmt::format("({}): “", inQuotes(column.name)));
        if (column.words.empty() && (hasCommas || wasAssumed)) {
            column.decimalMark = DecimalMark::Comma;
            table.file =
                FileLayout{.separator = Separator::Semicolon, .width = table.columns.size()};
        }
    }
}

/// Format 1 tells that edited rows were built in, or drawn, only by their English title.
void findPublicRows(Table& table) {
    if (std::optional<Unedited>& unedited = table.unedited) {
        unedited->isPublic = unedited->title == "Drawing" ||
                             std::ranges::any_of(builtIns(), [&](const BuiltIn& builtIn) {
                                 return builtIn.title.english() == unedited->title;
                             });
    }
}

Contents contentsOf(const QByteArray& bytes, const std::string& name) {
    const QJsonObject object = objectIn(bytes);
    const JsonReader head(object, experimentFormat);
    Contents contents;
    head("kind", contents.kind);
    expect(contents.kind == fileKind, trLater("it is of another kind"));
    head("format", contents.format);
    if (contents.format > experimentFormat) {
        throw NewerFormat(name, contents.format);
    }
    expect(contents.format > 0, trLater("there is no format 0"));
    JsonReader member(object, contents.format);
    visitMembers(member, contents);
    if (contents.format == 1) {
        std::vector<double> rates;
        member("rates", rates);
        contents.comparison = comparisonOf(rates);
        findDecimalMarks(contents.data.table);
        findPublicRows(contents.data.table);
    }
    translateTitle(contents.data.table);
    return contents;
}

SavedExperiment assembled(Contents contents) {
    Experiment& experiment = contents.experiment;
    experiment.setup.examples = examplesFrom(std::move(contents.data));
    const std::int64_t step = contents.state.step;
    contents.state.examples = examplesAt(experiment, step);
    checkRun(experiment, contents.state, contents.comparison);
    const auto later = std::ranges::upper_bound(experiment.edits, step, {}, &StampedEdit::step);
    experiment.savedCheckpoint = std::make_shared<const SavedCheckpoint>(SavedCheckpoint{
        std::move(contents.state), static_cast<std::size_t>(later - experiment.edits.begin())});
    return {std::move(experiment), step, std::move(contents.comparison)};
}

[[noreturn]] void refuseToSave(const QString& path, const std::string& why) {
    throw Refusal(Fault::File, tr("“%1” was not saved: %2.", path.toStdString(), why));
}

QByteArray bytesFor(Audience audience, const Experiment& experiment, const State& state,
                    const Comparison& comparison) {
    Contents contents{.experiment = experiment,
                      .comparison = comparison,
                      .state = state,
                      .data = storedFrom(*experiment.setup.examples, audience)};
    {
        const InEnglish english;
        translateTitle(contents.data.table);
    }
    QByteArray bytes = QByteArray::fromStdString(JsonWriter::textOf(contents));
    try {
        // A file that would not open again must not replace one that does.
        checkSize(bytes);
        examplesFrom(std::move(contents.data));
        checkRun(experiment, state, comparison);
    } catch (const FormatError& formatError) {
        throw Refusal(Fault::File, tr("This experiment cannot be saved: %1.", formatError.what()));
    } catch (const PastLimits&) {
        throw Refusal(Fault::File, tr("This experiment is too large to be saved."));
    }
    return bytes;
}

} // namespace

QByteArray experimentBytes(const Experiment& experiment, const State& state,
                           const Comparison& comparison) {
    return bytesFor(Audience::Owner, experiment, state, comparison);
}

QByteArray handoutBytes(const Handout& handout) {
    return bytesFor(Audience::Others, handout.experiment, handout.state, {});
}

QByteArray linkBytes(const Handout& handout, const Comparison& comparison) {
    return bytesFor(Audience::Others, handout.experiment, stateAt(handout.experiment, 0),
                    comparison);
}

SavedExperiment readExperiment(const QByteArray& bytes, const std::string& name) {
    const auto damaged = [&](const std::string& why) {
        return Refusal(Fault::File,
                       tr("“%1” is damaged, or is not a Neuron Lab experiment: %2", name, why));
    };
    try {
        return assembled(contentsOf(bytes, name));
    } catch (const NewerFormat&) {
        throw;
    } catch (const PastLimits&) {
        throw Refusal(
            Fault::File,
            tr("“%1” is too large to open here. The limits are %2 rows, %3 cells and %4 MB.", name,
               groupedText(maxRows), groupedText(maxCells), mostExperimentBytes / 1'000'000));
    } catch (const Refusal& refusal) {
        throw damaged(refusal.what());
    } catch (const FormatError& formatError) {
        throw damaged(withFullStop(formatError.what()));
    }
}

void requireReplaceable(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        refuseToSave(path, tr("it is a folder. Pick another name"));
    }
    // Some file dialogs make an empty file, and that holds nobody's work.
    if (!info.isFile() || info.size() == 0) {
        return;
    }
    try {
        openExperiment(path);
    } catch (const NewerFormat&) {
        refuseToSave(path, tr("the file there is from a newer version of Neuron Lab, and is left "
                              "as it is. Pick another name"));
    } catch (const Refusal&) {
        if (isExperimentPath(path)) {
            refuseToSave(path, tr("the file there is damaged or cannot be read, and is left as it "
                                  "is. Pick another name"));
        }
    }
}

void saveExperiment(const QString& path, const Experiment& experiment, const State& state,
                    const Comparison& comparison) {
    requireReplaceable(path);
    const QByteArray bytes = experimentBytes(experiment, state, comparison);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        refuseToSave(path, file.errorString().toStdString());
    }
    // Qt gives no cause for a write that got part of the way.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        refuseToSave(path, tr("not all of it could be written, so the disk may be full. Any "
                              "earlier file of that name is left as it was"));
    }
    if (const std::optional<std::string> why = commitFailure(file)) {
        refuseToSave(path, *why);
    }
}

SavedExperiment openExperiment(const QString& path) {
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    const QByteArray bytes =
        isOpen ? file.read(std::min(file.size(), mostExperimentBytes + 1)) : "";
    if (file.error() != QFile::NoError) {
        throw Refusal(Fault::File, tr("“%1” cannot be read: %2.", path.toStdString(),
                                      file.errorString().toStdString()));
    }
    return readExperiment(bytes, path.toStdString());
}

} // namespace neuronlab
