#include "ui/browser/browser_files.h"

#include "core/data/size_limits.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/zip_archive.h"
#include "ui/dialogs/dialog.h"
#include "ui/style/text.h"
#include "ui/widgets/choice_box.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>

namespace neuronlab {
namespace {

QJsonArray endingsIn(const QString& filter) {
    static const QRegularExpression ending(R"(\*(\.\w+))");
    QJsonArray endings;
    for (const QRegularExpressionMatch& match : ending.globalMatch(filter)) {
        endings << match.captured(1);
    }
    return endings;
}

QString packed(const QString& folder) {
    std::vector<NamedFile> all;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        all.push_back({QDir(folder).relativeFilePath(file.filePath()),
                       fileBytes(file.filePath(), file.size()).toStdString()});
    }
    std::ranges::sort(all, {}, &NamedFile::name);
    const QString path = folder + ".zip";
    writeTextFile(path, zipped(all).toStdString());
    return path;
}

} // namespace

BrowserFiles::BrowserFiles(WebPage& page, QString address, QString folder)
    : page_(page), address_(std::move(address)), folder_(std::move(folder)) {}

WebPage::Answer BrowserFiles::arrival(QWidget* window, const PathTaker& take) {
    return [take, window = QPointer(window)](const QJsonObject& answer) {
        const QString path = answer["path"].toString();
        const QString error = answer["error"].toString();
        if (window == nullptr || path.isEmpty()) {
            return;
        }
        if (error.isEmpty()) {
            take(path);
            return;
        }
        Dialog::tell(
            window, tr("Cannot open %1").arg(path),
            error == "TooLarge"
                ? tr("It is too large for a browser, where a table can have up to %1 MB and an "
                     "experiment up to %2 MB. The desktop program takes more.")
                      .arg(maxFileBytes / 1'000'000)
                      .arg(mostExperimentBytes / 1'000'000)
            : error == "Missing" ? tr("The web site has no such file beside this page.")
            : error == "Unreachable"
                ? tr("The web site did not give it, and this browser has no copy. Check the "
                     "connection.")
                : tr("The browser could not read it. It may be a folder, or have been moved."));
    };
}

void BrowserFiles::askToOpen(QWidget* window, const QString& /*title*/, const QStringList& filters,
                             const PathTaker& take) {
    page_.ask("choose", {{"endings", endingsIn(filters.front())}}, arrival(window, take));
}

void BrowserFiles::fetch(QWidget* window, const QString& name, const PathTaker& take) {
    page_.ask("fetch", {{"path", name}}, arrival(window, take));
}

/// Only what an earlier download left under that name can be in the way.
QString BrowserFiles::freshPath(const QString& name) const {
    const QString path = QDir(folder_).filePath(name);
    QDir().mkpath(folder_);
    QFile::remove(path);
    QDir(path).removeRecursively();
    return path;
}

void BrowserFiles::askToSave(QWidget* window, const QString& title, const QString& name,
                             const QStringList& filters, const PathTaker& take) {
    constexpr int longestName = 100;
    auto* dialog = new Dialog(title, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* field = new QLineEdit(asFileName(name));
    field->setMaxLength(longestName);
    setNameAndTip(field, tr("File name"), tr("The ending is added."));
    auto* kinds = new ChoiceBox;
    kinds->addItems(filters);
    setNameAndTip(kinds, tr("Kind of file"), tr("It decides the ending."));
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(kinds);
    dialog->content()->addLayout(row);
    kinds->setVisible(filters.size() > 1);
    dialog->addCancel();
    dialog->addAccept(tr("Download"), tr("Hands the file to your browser."));
    QObject::connect(dialog, &QDialog::accepted, window, [=, this] {
        static const QRegularExpression unfit(R"([/\\:]|\A[.\s]+)");
        const QString typed = field->text().remove(unfit).trimmed();
        const QString path = freshPath(
            withEnding(typed.isEmpty() ? tr("Untitled") : typed, filters, kinds->currentText()));
        QMetaObject::invokeMethod(window, [=] { take(path); }, Qt::QueuedConnection);
    });
    dialog->open();
    field->selectAll();
    field->setFocus();
}

void BrowserFiles::askForFolder(QWidget* /*window*/, const QString& /*title*/, const QString& name,
                                const PathTaker& take) {
    take(freshPath(asFileName(name).isEmpty() ? tr("Untitled") : asFileName(name)));
}

// A browser does not tell whether the person has kept a download, so this never says "saved".
Delivery BrowserFiles::deliver(const QString& path) {
    const QFileInfo file(QFileInfo(path).isDir() ? packed(path) : path);
    page_.ask("download", {{"path", file.absoluteFilePath()}});
    return {tr("%1 (among your downloads)").arg(file.fileName()),
            tr("Sent %1 to your browser's downloads.").arg(file.fileName())};
}

void BrowserFiles::readClipboard(QWidget* window, const PathTaker& /*takeFile*/,
                                 const std::function<void(const QString&)>& takeText) {
    page_.ask("paste", {}, pasted(window, takeText));
}

WebPage::Answer BrowserFiles::pasted(QWidget* window,
                                     const std::function<void(const QString&)>& take) {
    return [=](const QJsonObject& answer) {
        if (answer["error"] == "TooLarge") {
            arrival(window, {})({{"path", tr("the pasted cells")}, {"error", "TooLarge"}});
        } else if (answer.contains("error")) {
            Dialog::tell(
                window, tr("Cannot paste"),
                tr("The browser does not let this page read the clipboard. Press Ctrl+V instead."));
        } else {
            take(answer["text"].toString());
        }
    };
}

void BrowserFiles::copy(QWidget* window, const std::variant<QString, QImage>& content,
                        const std::function<void()>& done) {
    QJsonObject details;
    if (const auto* text = std::get_if<QString>(&content)) {
        details["text"] = *text;
    } else {
        QBuffer png;
        std::get<QImage>(content).save(&png, "PNG");
        details["png"] = QString::fromLatin1(png.data().toBase64());
    }
    page_.ask("copy", details, [=](const QJsonObject& answer) {
        if (answer.contains("error")) {
            Dialog::tell(window, tr("Nothing was copied"),
                         tr("The browser did not let this page write to the clipboard. Try again, "
                            "or allow it in the settings for this site."));
        } else {
            done();
        }
    });
}

} // namespace neuronlab
