// In a browser the program has only a disk in memory. Files are copied onto it, and downloaded
// from it.
#pragma once

#include "ui/browser/web_page.h"
#include "ui/platform/files.h"

#include <QCoreApplication>

namespace neuronlab {

class BrowserFiles : public Files {
    Q_DECLARE_TR_FUNCTIONS(BrowserFiles)

public:
    /// What is to be downloaded is written in `folder`.
    BrowserFiles(WebPage& page, QString address, QString folder);

    void askToOpen(QWidget* window, const QString& title, const QStringList& filters,
                   const PathTaker& take) override;
    void askToSave(QWidget* window, const QString& title, const QString& name,
                   const QStringList& filters, const PathTaker& take) override;
    void askForFolder(QWidget* window, const QString& title, const QString& name,
                      const PathTaker& take) override;

    /// A folder goes as one zip.
    Delivery deliver(const QString& path) override;

    bool keepsPaths() const override { return false; }
    void fetch(QWidget* window, const QString& name, const PathTaker& take) override;
    QString pageAddress() const override { return address_; }
    void readClipboard(QWidget* window, const PathTaker& takeFile,
                       const std::function<void(const QString&)>& takeText) override;
    void copy(QWidget* window, const std::variant<QString, QImage>& content,
              const std::function<void()>& done) override;

    /// For the page's word on a file that was chosen, dropped, pasted or fetched.
    static WebPage::Answer arrival(QWidget* window, const PathTaker& take);

    /// Likewise, for text from the clipboard.
    static WebPage::Answer pasted(QWidget* window, const std::function<void(const QString&)>& take);

private:
    QString freshPath(const QString& name) const;

    WebPage& page_;
    QString address_;
    QString folder_;
};

} // namespace neuronlab
