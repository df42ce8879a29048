#include "ui/browser/web_page.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <future>

namespace neuronlab {

void WebPage::ask(const QString& name, QJsonObject details, const Answer& answer) {
    details["name"] = name;
    if (answer) {
        const std::scoped_lock lock(mutex_);
        details["id"] = ++lastId_;
        waiting_[lastId_] = answer;
    }
    send_(QJsonDocument(details).toJson(QJsonDocument::Compact));
}

QJsonObject WebPage::await(const QString& name, const QJsonObject& details,
                           const ReadProgress& progress) {
    const auto promise = std::make_shared<std::promise<QJsonObject>>();
    std::future<QJsonObject> answer = promise->get_future();
    ask(name, details, [promise](const QJsonObject& given) { promise->set_value(given); });
    while (answer.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        progress.reach(0, 1);
    }
    return answer.get();
}

// As an event, so that the application guards it like any other.
void WebPage::receive(const QByteArray& message) {
    QMetaObject::invokeMethod(
        this, [this, message] { actOn(QJsonDocument::fromJson(message).object()); },
        Qt::QueuedConnection);
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void WebPage::actOn(const QJsonObject& message) {
    std::unique_lock lock(mutex_);
    const auto asked = waiting_.extract(message["id"].toInt());
    lock.unlock();
    if (asked) {
        asked.mapped()(message);
    } else {
        emit told(message["name"].toString(), message);
    }
}

} // namespace neuronlab
