#include "ui/shell/file_choice.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace neuronlab {
namespace {

QFileDialog* chooser(QWidget* window, const QString& title, const QStringList& filters,
                     const PathTaker& take) {
    auto* dialog = new QFileDialog(window, title, QSettings().value("folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, window,
        [take](const QString& path) {
            QSettings().setValue("folder", QFileInfo(path).path());
            take(path);
        },
        Qt::QueuedConnection); // So that it has closed before the next dialog opens.
    return dialog;
}

} // namespace

QString asFileName(QString text) {
    static const QRegularExpression unfit(R"([^\w -]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(unfit, " ").simplified();
}

void askToOpen(QWidget* window, const QString& title, const QStringList& filters,
               const PathTaker& take) {
    QFileDialog* dialog = chooser(window, title, filters, take);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToSave(QWidget* window, const QString& title, const QString& name,
               const QStringList& filters, const PathTaker& take) {
    QFileDialog* dialog = chooser(window, title, filters, take);
    const auto useEnding = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    useEnding(filters.front());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(asFileName(name));
    dialog->open();
}

void askForFolder(QWidget* window, const QString& title, const PathTaker& take) {
    QFileDialog* dialog = chooser(window, title, {}, take);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace neuronlab
