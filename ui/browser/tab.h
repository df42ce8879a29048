// The program in a browser's tab: one window that fills it, and what the two tell each other.
#pragma once

#include "ui/browser/browser_files.h"
#include "ui/browser/browser_storage.h"
#include "ui/session/session.h"
#include "ui/window/main_window.h"

namespace neuronlab {

class Tab : public QObject {
    Q_OBJECT

public:
    /// `start` is the page's answer to "start". It has the page's "address" and "fragment", the
    /// "folder" for all files, the "language", whose pack is in that folder, and what the tab held
    /// before a reload, as "work" and "isModified".
    Tab(WebPage& page, const QJsonObject& start);
    ~Tab() override;

    MainWindow& window() { return *window_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onNews(const QString& name, const QJsonObject& details);
    void keepKeys();
    void describe();
    QString fragment() const;

    WebPage& page_;
    BrowserFiles files_;
    BrowserStorage storage_;
    std::optional<Session> session_;
    std::optional<MainWindow> window_;
    QJsonObject described_;
};

} // namespace neuronlab
