#include "ui/platform/files.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/placement.h"
#include "ui/widgets/button.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(FileChoice)
};

using ChoiceTaker = std::function<void(const QString& path, const QString& filter)>;

/// Qt's own chooser selects each entry that a path passes as it is typed, and prefers that
/// selection to the text. It can so end with several entries, and then closes without choosing any.
void preferTypedPath(const QFileDialog& dialog) {
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    auto* list = dialog.findChild<QListView*>("listView");
    if (name != nullptr && list != nullptr) { // A desktop's chooser has neither.
        QObject::connect(name, &QLineEdit::textChanged, list, [=] {
            if (name->hasFocus()) {
                list->clearSelection();
            }
        });
    }
}

QFileDialog* chooser(QWidget* window, const QString& title, const QStringList& filters,
                     const ChoiceTaker& take) {
    // Qt would take the last part of a folder that is gone for the name of a file.
    const QString folder = QSettings().value("folder").toString();
    auto* dialog = new QFileDialog(window, title, QFileInfo(folder).isDir() ? folder : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    keepOnScreen(*dialog);
    preferTypedPath(*dialog);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [=](const QString& path) {
        QSettings().setValue("folder", QFileInfo(path).path());
        // Queued, so that the chooser has closed before the next dialog opens.
        QMetaObject::invokeMethod(
            window, [take, path, filter = dialog->selectedNameFilter()] { take(path, filter); },
            Qt::QueuedConnection);
    });
    return dialog;
}

ChoiceTaker takingPath(const PathTaker& take) {
    return [take](const QString& path, const QString&) { take(path); };
}

QString endingOf(const QString& filter) {
    return filter.section('*', -1).chopped(1);
}

Files* otherFiles = nullptr;

} // namespace

Files& files() {
    static Files desktop;
    return otherFiles != nullptr ? *otherFiles : desktop;
}

void useFiles(Files* others) {
    otherFiles = others;
}

QString asFileName(QString text) {
    static const QRegularExpression unfit(R"([^\w -]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(unfit, " ").simplified();
}

QString withEnding(const QString& path, const QStringList& filters, const QString& chosen) {
    const bool hasEnding = std::ranges::any_of(filters, [&](const QString& filter) {
        return path.endsWith(endingOf(filter), Qt::CaseInsensitive);
    });
    return hasEnding ? path : path + endingOf(filters.contains(chosen) ? chosen : filters.front());
}

void Files::askToOpen(QWidget* window, const QString& title, const QStringList& filters,
                      const PathTaker& take) {
    QFileDialog* dialog = chooser(window, title, filters, takingPath(take));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

// The desktops' choosers differ on whether they add an ending, and on which name they then ask
// about. So they are left to do neither.
void Files::askToSave(QWidget* window, const QString& title, const QString& name,
                      const QStringList& filters, const PathTaker& take) {
    const auto settle = [=, this](const QString& typed, const QString& filter) {
        const QFileInfo file(withEnding(typed, filters, filter));
        if (!file.exists()) {
            take(file.filePath());
            return;
        }
        askToReplace(
            window,
            Texts::tr("The folder %1 already holds “%2”.")
                .arg(QDir::toNativeSeparators(file.path()), file.fileName()),
            [=] { take(file.filePath()); },
            [=, this] {
                QStringList chosenFirst = filters;
                chosenFirst.move(std::max<qsizetype>(filters.indexOf(filter), 0), 0);
                askToSave(window, title, file.completeBaseName(), chosenFirst, take);
            });
    };
    QFileDialog* dialog = chooser(window, title, filters, settle);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(asFileName(name));
    dialog->open();
}

void Files::askForFolder(QWidget* window, const QString& title, const QString& /*name*/,
                         const PathTaker& take) {
    QFileDialog* dialog = chooser(window, title, {}, takingPath(take));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

Delivery Files::deliver(const QString& path) {
    const QString place = QDir::toNativeSeparators(path);
    return {place, Texts::tr("Saved %1").arg(place)};
}

void Files::fetch(QWidget* window, const QString& name, const PathTaker& /*take*/) {
    Dialog::tell(
        window, Texts::tr("Cannot open the link"),
        Texts::tr("It leads to the file “%1” on a web site, and this program uses no network. Open "
                  "the link in a browser, or download that file and open it here.")
            .arg(name));
}

void Files::readClipboard(QWidget* /*window*/, const PathTaker& takeFile,
                          const std::function<void(const QString&)>& takeText) {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (copied != nullptr && copied->urls().value(0).isLocalFile()) {
        takeFile(copied->urls().front().toLocalFile());
    } else {
        takeText(QGuiApplication::clipboard()->text());
    }
}

void Files::copy(QWidget* /*window*/, const std::variant<QString, QImage>& content,
                 const std::function<void()>& done) {
    if (const auto* text = std::get_if<QString>(&content)) {
        QGuiApplication::clipboard()->setText(*text);
    } else {
        QGuiApplication::clipboard()->setImage(std::get<QImage>(content));
    }
    done();
}

void askToReplace(QWidget* window, const QString& why, const std::function<void()>& replace,
                  const std::function<void()>& rename, Replaced replaced) {
    const bool isOne = replaced == Replaced::File;
    auto* dialog = new Dialog(
        isOne ? Texts::tr("Replace this file?") : Texts::tr("Replace these files?"), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(why);
    dialog->setAccessibleDescription(why);
    const Button* button =
        dialog->addOther(Texts::tr("Replace"), isOne ? Texts::tr("What the file holds now is lost.")
                                                     : Texts::tr("Writes the new set over them."));
    dialog->addCancel();
    dialog->addAccept(isOne ? Texts::tr("Another name…") : Texts::tr("Another folder…"),
                      isOne ? Texts::tr("Keeps that file, and asks for another name.")
                            : Texts::tr("Keeps them, and asks for another folder."));
    QObject::connect(button, &Button::clicked, window, replace, Qt::QueuedConnection);
    QObject::connect(dialog, &QDialog::accepted, window, rename, Qt::QueuedConnection);
    dialog->open();
}

} // namespace neuronlab
