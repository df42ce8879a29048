#include "ui/browser/browser_storage.h"

#include "core/base/refusal.h"

#include <QScopeGuard>

namespace neuronlab {
namespace {

QString causeIn(const QJsonObject& answer) {
    return answer["error"] == "QuotaExceededError"
               ? BrowserStorage::tr("The browser has no more room for this site.")
               : BrowserStorage::tr("The browser's storage for this site cannot be used.");
}

} // namespace

void BrowserStorage::require(const QString& name, const QString& path,
                             const ReadProgress& progress) {
    if (const QJsonObject answer = page_.await(name, {{"path", path}}, progress);
        answer.contains("error")) {
        throw Refusal(Fault::File, causeIn(answer).toStdString());
    }
}

void BrowserStorage::refresh(const QString& path, const ReadProgress& progress) {
    require("load", path, progress);
}

void BrowserStorage::change(const QString& path, const ReadProgress& progress,
                            const std::function<void()>& work) {
    const auto unlock = qScopeGuard([&] { page_.ask("unlock", {{"path", path}}); });
    require("lock", path, progress);
    require("load", path, progress);
    work();
    require("store", path, {});
}

void BrowserStorage::keepUnsaved(const QString& path) {
    page_.ask("keepWork", {{"path", path}}, [this](const QJsonObject& answer) {
        if (answer.contains("error")) {
            emit failedToKeepUnsaved(causeIn(answer));
        }
    });
}

} // namespace neuronlab
