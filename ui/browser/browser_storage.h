// Copies the files that must outlast a reload between the disk in memory and the browser's
// database.
#pragma once

#include "ui/browser/web_page.h"
#include "ui/platform/storage.h"

namespace neuronlab {

class BrowserStorage : public QObject, public Storage {
    Q_OBJECT

public:
    BrowserStorage(WebPage& page, QString folder) : page_(page), folder_(std::move(folder)) {}

    QString folder() const override { return folder_; }
    void refresh(const QString& path, const ReadProgress& progress) override;
    void change(const QString& path, const ReadProgress& progress,
                const std::function<void()>& work) override;
    void keepUnsaved(const QString& path) override;

signals:
    void failedToKeepUnsaved(const QString& why);

private:
    void require(const QString& name, const QString& path, const ReadProgress& progress);

    WebPage& page_;
    QString folder_;
};

} // namespace neuronlab
