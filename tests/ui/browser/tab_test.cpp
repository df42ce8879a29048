// The program's side of the browser, against a page that the test plays. tests/web has the real
// one.
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/files/zip_archive.h"
#include "core/training/timeline.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/speaking.h"
#include "ui/browser/tab.h"
#include "ui/dialogs/dialog.h"
#include "ui/documents/document.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/style/theme.h"

#include <QAction>
#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class InATab : public testing::Test {
protected:
    ~InATab() override {
        tab.reset();
        setTheme(ColourScheme::Light, 1, {});
    }

    void start(QJsonObject details = {}) {
        details["folder"] = folder.path();
        details["address"] = "https://example.org/";
        tab.emplace(page, details);
    }

    void tell(const QJsonObject& message) { page.receive(QJsonDocument(message).toJson()); }

    /// The latest request of this name, once there is one that passes.
    QJsonObject asked(const QString& name,
                      const std::function<bool(const QJsonObject&)>& passes = {}) {
        waitUntil([&] { return latest.contains(name) && (!passes || passes(latest[name])); });
        return latest[name];
    }

    std::string announced(const QString& part) {
        return asked("announce",
                     [&](const QJsonObject& news) {
                         return news["text"].toString().contains(part);
                     })["text"]
            .toString()
            .toStdString();
    }

    void answer(const QJsonObject& request) {
        const QString name = request["name"].toString();
        latest[name] = request;
        if (request.contains("id")) {
            QJsonObject reply = replies[name];
            reply["id"] = request["id"];
            tell(reply);
        }
    }

    QTemporaryDir folder;
    std::map<QString, QJsonObject> latest;
    std::map<QString, QJsonObject> replies;
    WebPage page{[this](const QByteArray& message) {
        QMetaObject::invokeMethod(
            &page, [this, message] { answer(QJsonDocument::fromJson(message).object()); },
            Qt::QueuedConnection);
    }};
    std::optional<Tab> tab;
};

TEST_F(InATab, SaveDownloadsAndNeverSaysSaved) {
    start();
    tab->window().document().save();
    tab->window().findChild<Dialog*>()->accept();
    EXPECT_EQ(openExperiment(asked("download")["path"].toString()).step, 0);
    EXPECT_EQ(announced("Sent"), "Sent AND gate.neuronlab to your browser's downloads.");
}

TEST_F(InATab, SeveralFilesGoAsOneZip) {
    start();
    files().askForFolder(&tab->window(), {}, "Week 1", [](const QString& path) {
        writeFileSet(path, std::array{NamedFile{"in/a.csv", "1,2"}, NamedFile{"größe.md", "# x"}},
                     Existing::Keep);
        EXPECT_EQ(files().deliver(path).place, "Week 1.zip (among your downloads)");
    });
    QFile file(asked("download")["path"].toString());
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    ZipArchive archive(file);
    EXPECT_TRUE(archive.has("in/a.csv"));
    archive.open("größe.md");
    EXPECT_EQ(archive.read(100), "# x");
}

TEST_F(InATab, WorkFromBeforeAReloadComesBackAndIsKeptOnLeaving) {
    const Experiment earlier = experimentOf("xor", "stop=never");
    saveExperiment(folder.filePath("work"), earlier, stateAt(earlier, 9));
    start({{"work", folder.filePath("work")}, {"isModified", true}});
    asked("resumed");
    asked("describe",
          [](const QJsonObject& now) { return now["title"] == "XOR gate* – Neuron Lab"; });
    tell({{"name", "leaving"}});
    EXPECT_EQ(openExperiment(asked("keepWork")["path"].toString()).step, 9);
}

TEST_F(InATab, WorkThatCannotBeReadIsNotGivenUp) {
    writeTextFile(folder.filePath("work"), "{");
    start({{"work", folder.filePath("work")}});
    EXPECT_THAT(announced("Cannot bring back"), HasSubstr("damaged"));
    EXPECT_FALSE(latest.contains("resumed"));
}

TEST_F(InATab, AFullBrowserIsReportedForWorkAndForScenes) {
    replies["keepWork"] = replies["store"] = {{"error", "QuotaExceededError"}};
    start();
    tell({{"name", "leaving"}});
    EXPECT_THAT(announced("not being kept"), HasSubstr("no more room"));
    tab->window().presenter().addScene();
    EXPECT_THAT(announced("The scenes stay as they were"), HasSubstr("no more room"));
    asked("unlock");
}

TEST_F(InATab, TheAddressFollowsALessonBesideThePage) {
    const QString path = folder.filePath("fetched/week 1.lesson");
    QDir(folder.path()).mkdir("fetched");
    writeTextFile(path, "# Week\n## A\n```lab\ndata: and\n```\n## B\n```lab\ndata: or\n```\n");
    replies["fetch"] = {{"path", path}};
    start({{"fragment", "#file=week%201.lesson&page=B"}});
    EXPECT_EQ(asked("fetch")["path"], "week 1.lesson");
    asked("describe",
          [](const QJsonObject& now) { return now["fragment"] == "#file=week%201.lesson&page=2"; });
    tab->window().tutor().setOpen(false);
    asked("describe", [](const QJsonObject& now) { return now["fragment"] == ""; });
}

TEST_F(InATab, AFileThatIsTooLargeIsNamed) {
    start();
    tell({{"name", "file"}, {"path", "film.mp4"}, {"error", "TooLarge"}});
    EXPECT_THAT(announced("Cannot open film.mp4"), HasSubstr("too large for a browser"));
}

TEST_F(InATab, AnotherLanguageIsAReloadAndOneThatDoesNotArriveIsNamed) {
    const Speaking speaking("en");
    start({{"language", "es"}});
    EXPECT_THAT(asked("announce")["text"].toString().toStdString(), HasSubstr("did not arrive"));
    emit tab->window().languageChosen("zh");
    EXPECT_EQ(asked("reload")["name"], "reload");
}

TEST_F(InATab, AnEditThatHasNoFrameYetIsKeptAsUnsaved) {
    start();
    const QList<QAction*> actions = tab->window().findChildren<QAction*>();
    QAction* zero = *std::ranges::find(actions, "Start from &zero", &QAction::text);
    waitUntil([&] { return zero->isEnabled(); });
    zero->trigger();
    ASSERT_FALSE(tab->window().isWindowModified());
    tell({{"name", "leaving"}});
    EXPECT_TRUE(tab->window().isWindowModified());
}

} // namespace
} // namespace neuronlab
