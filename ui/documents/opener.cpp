#include "ui/documents/opener.h"

#include "core/base/overloaded.h"
#include "core/data/editing/by_hand.h"
#include "core/data/selection.h"
#include "core/data/target_choice.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/files/file_content.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/source.h"
#include "core/io/tables/text_reader.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"
#include "ui/documents/encoding_dialog.h"
#include "ui/documents/exercise_dialog.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/toast.h"

#include <QFileInfo>
#include <QTimer>

namespace neuronlab {
namespace {

/// Null where the person should first see the choice of columns, or why it is refused.
DatasetPtr plainlyMeant(const std::shared_ptr<const Table>& table) {
    try {
        return chooseTarget(*table, {}).doubt ? nullptr : select(table, {});
    } catch (const Refusal&) {
        return nullptr;
    }
}

} // namespace

TableReader fileReader(const QString& path) {
    return [path](const ReadOptions& options, const ReadWatch& watch) {
        return readTableFile(path, options, watch);
    };
}

Opener::Opener(Session& session, Document& document, QWidget* window)
    : QObject(window), session_(session), document_(document), window_(window) {}

void Opener::openBuiltIn(std::string_view name) {
    use(select(openSource(qt(name), {.seed = session_.rows()->preparation.seed}), {}), {});
}

void Opener::openFile(const QString& path, const QString& page) {
    switch (contentOf(path)) {
    case Content::Experiment:
        document_.open(path);
        break;
    case Content::Lesson:
        emit lessonChosen(path, page);
        break;
    case Content::Table:
        read(QFileInfo(path).fileName(), fileReader(path), [path] { Document::remember(path); });
        break;
    }
}

void Opener::paste() {
    files().readClipboard(
        window_, [this](const QString& path) { openFile(path); },
        [this](const QString& text) { openText(text); });
}

void Opener::openLink(const QString& text) {
    const Overloaded follow{
        [this](const ExperimentLink& link) {
            document_.open(link.saved, [this, step = link.raceStep] {
                if (step) {
                    session_.setRacing(true);
                    session_.seek(*step);
                }
            });
        },
        [this, text](const LessonLink& link) {
            lastLessonLink_ = text.mid(text.indexOf('#'));
            emit lessonLinked(link);
        },
        [this](const FileLink& link) {
            files().fetch(window_, link.path,
                          [this, link](const QString& path) { openFile(path, link.page); });
        }};
    Job::start(window_, tr("Opening the link"), tr("Cannot open the link"), Job::Cancel::Allowed,
               [=](const ReadWatch& watch) {
                   return [=, link = readLink(text, watch)] { std::visit(follow, link); };
               });
}

void Opener::openText(const QString& text) {
    if (isLink(text)) {
        openLink(text);
        return;
    }
    if (session_.isBorrowed()) { // A slip of the finger must not end a lesson or a talk.
        Toast::say(*window_, tr("Only a link can be pasted here. Cells go on the Experiment tab."));
        return;
    }
    read(tr("the pasted cells"),
         [cells = text.toUtf8()](const ReadOptions& options, const ReadWatch& watch) {
             return readTable(cells, tr("Pasted cells").toStdString(), options, watch);
         });
}

void Opener::read(const QString& name, const TableReader& reader, const std::function<void()>& done,
                  const ReadOptions& options) {
    const auto work = [=, this](const ReadWatch& watch) -> std::function<void()> {
        std::shared_ptr<const Table> table;
        try {
            table = std::make_shared<const Table>(reader(options, watch));
        } catch (const WrongEncoding& wrong) {
            return
                [=, this, sample = wrong.sample()] { askForEncoding(name, sample, reader, done); };
        }
        return [=, this, data = plainlyMeant(table)] {
            if (done) {
                done();
            }
            if (data) {
                use(data, reader);
            } else {
                ask(table, {}, reader);
            }
        };
    };
    Job::start(window_, tr("Reading %1").arg(name), tr("Cannot open %1").arg(name),
               Job::Cancel::Allowed, work);
}

void Opener::askForEncoding(const QString& name, const QByteArray& sample,
                            const TableReader& reader, const std::function<void()>& done) {
    auto* dialog = new EncodingDialog(name, sample, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [=, this] { read(name, reader, done, {.encoding = dialog->encoding()}); });
    dialog->open();
}

void Opener::askForFile() {
    files().askToOpen(window_, tr("Open data, an experiment or a lesson"),
                      {tr("Data, experiments and lessons "
                          "(*.csv *.xlsx *.tsv *.tab *.txt *.data *.dat *.arff *%1 *%2)")
                           .arg(experimentSuffix, lessonSuffix),
                       tr("All files (*)")},
                      [this](const QString& path) { openFile(path); });
}

void Opener::askForColumns() {
    const Dataset& data = *session_.rows()->data;
    ask(data.table, data.selection,
        data.table == origin_.table.lock() ? origin_.reader : TableReader());
}

void Opener::askForExercise() {
    const auto take = [this](const TypedExercise& typed) {
        Experiment experiment = experimentFrom(typed, session_.experiment().writing.textbook);
        experiment.writing = session_.experiment().writing;
        lastExercise_ = std::make_shared<const TypedExercise>(typed);
        // After the dialog has closed, as another may have to ask about rows that were made by
        // hand.
        QTimer::singleShot(0, this, [this, experiment] {
            document_.markAsPlaceholder(false);
            document_.forOtherData([this, experiment] {
                session_.setPlaying(false);
                session_.setRacing(false);
                session_.act(Replace{experiment});
            });
        });
    };
    auto* dialog = new ExerciseDialog(
        ExerciseDialog::Scope::Exercise,
        lastExercise_ ? *lastExercise_ : TypedExercise{.network = {std::vector<TypedLayer>(2)}},
        take, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Opener::askForMatrices() {
    const FramePtr frame = session_.frame();
    if (frame == nullptr) {
        return;
    }
    session_.setPlaying(false);
    const auto take = [this, frame](const TypedExercise& typed) {
        Network network = withUntouchedDigits(
            networkFrom(typed.network, frame->state.network.inputs), frame->state.network);
        network.layers.back().combine = frame->state.network.layers.back().combine;
        edited(frame->experiment, 0, network); // Its refusal belongs in the dialog.
        session_.act(
            Remedy{tr("Type the weights").toStdString(), network, true, {typed.network.notation}});
    };
    auto* dialog = new ExerciseDialog(ExerciseDialog::Scope::Weights,
                                      {.network = typedFrom(frame->state.network, frame->notation)},
                                      take, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Opener::cameFrom(const QString& path) {
    origin_.table = session_.rows()->data->table;
    origin_.reader = fileReader(path);
    Document::remember(path);
}

void Opener::ask(const std::shared_ptr<const Table>& table, const Selection& selection,
                 const TableReader& reader) {
    auto* dialog = new ColumnsDialog(table, selection, reader, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] { use(dialog->dataset(), reader); });
    dialog->open();
}

void Opener::openBlank() {
    use(blankData(), {});
}

void Opener::use(const DatasetPtr& data, const TableReader& reader) {
    const auto open = [=, this] {
        if (reader) {
            origin_.table = data->table;
            origin_.reader = reader;
        }
        session_.setPlaying(false);
        session_.edit(data, tr("Open %1").arg(qt(data->table->title).replace('&', "&&")));
    };
    if (data->table == session_.rows()->data->table) {
        open(); // Only its columns have other roles.
        return;
    }
    document_.forOtherData([=, this] {
        if (data->table->builtIn.empty()) { // A race would not show the person's own rows.
            session_.setRacing(false);
        }
        open();
    });
}

} // namespace neuronlab
