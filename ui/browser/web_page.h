// The line to the scripts of the web page, which do all that only a browser can. Each message is a
// JSON object. The other end is resources/ports/web/page/bridge.js.
#pragma once

#include "core/io/files/read_progress.h"

#include <QJsonObject>
#include <QObject>

#include <functional>
#include <map>
#include <mutex>

namespace neuronlab {

class WebPage : public QObject {
    Q_OBJECT

public:
    /// It has the key "error" if the page failed, with the browser's name for the cause.
    using Answer = std::function<void(const QJsonObject&)>;

    /// `send` is called on any thread, and must not answer before it returns.
    explicit WebPage(std::function<void(const QByteArray&)> send) : send_(std::move(send)) {}

    /// Returns at once. Any thread may call it, and `answer` is called on the GUI thread.
    void ask(const QString& name, QJsonObject details = {}, const Answer& answer = {});

    /// Waits for the answer, so it is for a job's thread. Throws ReadCancelled.
    QJsonObject await(const QString& name, const QJsonObject& details,
                      const ReadProgress& progress = {});

    /// An answer, or news. It has been acted on by the time that this returns.
    void receive(const QByteArray& message);

signals:
    void told(const QString& name, const QJsonObject& details);

private:
    void actOn(const QJsonObject& message);

    std::function<void(const QByteArray&)> send_;
    std::mutex mutex_;
    int lastId_ = 0;
    std::map<int, Answer> waiting_;
};

} // namespace neuronlab
