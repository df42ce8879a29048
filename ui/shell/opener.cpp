#include "ui/shell/opener.h"

#include "core/data/selection.h"
#include "core/io/source.h"
#include "ui/shell/columns_dialog.h"
#include "ui/shell/dialog.h"
#include "ui/widgets/text.h"

#include <QFileDialog>

namespace neuronlab {

Opener::Opener(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {}

void Opener::open(const QString& source) {
    std::shared_ptr<const Table> table;
    try {
        table =
            openSource(source, {.seed = session_.experiment().setup.examples->preparation.seed});
        use(select(table, {}));
    } catch (const AmbiguousTarget&) {
        ask(table, {});
    } catch (const Refusal& refusal) {
        if (table != nullptr && table->columns.size() > 2) {
            ask(table, {}); // It shows the cause, and other columns may do.
        } else {
            complain(source, refusal.what());
        }
    }
}

void Opener::askForFile() {
    auto* dialog =
        new QFileDialog(window_, tr("Open data"), folder_,
                        tr("Tables (*.csv *.tsv *.txt *.data *.dat *.arff);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this](const QString& path) {
            folder_ = QFileInfo(path).path();
            open(path);
        },
        Qt::QueuedConnection); // So that it has closed before the next dialog opens.
    dialog->open();
}

void Opener::askForColumns() {
    const Dataset& data = *session_.experiment().setup.examples->data;
    ask(data.table, data.selection);
}

void Opener::ask(const std::shared_ptr<const Table>& table, const Selection& selection) {
    auto* dialog = new ColumnsDialog(table, selection, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { use(dialog->dataset()); });
    dialog->open();
}

void Opener::use(const DatasetPtr& data) {
    session_.setPlaying(false);
    session_.edit(data, tr("Open %1").arg(qt(data->table->title).replace('&', "&&")));
}

void Opener::complain(const QString& source, const QString& cause) {
    Dialog::tell(window_, tr("Cannot open %1").arg(QFileInfo(source).fileName()), cause);
}

} // namespace neuronlab
