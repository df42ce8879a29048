#include "ui/browser/tab.h"

#include "core/base/refusal.h"
#include "core/data/selection.h"
#include "core/io/links/link.h"
#include "core/io/source.h"
#include "ui/dialogs/dialog.h"
#include "ui/documents/document.h"
#include "ui/documents/opener.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/number_field.h"

#include <QAccessible>
#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QInputMethod>
#include <QResource>
#include <QScreen>
#include <QSettings>
#include <QStatusTipEvent>
#include <QWindow>

namespace neuronlab {
namespace {

/// False if its pack has not arrived.
bool takeUp(const QString& language, const QString& pack) {
    if (!QResource::registerResource(pack)) {
        return false;
    }
    QFontDatabase::addApplicationFont(":/translations/" + language + "/font");
    useLanguage(language);
    return true;
}

} // namespace

Tab::Tab(WebPage& page, const QJsonObject& start)
    : page_(page),
      files_(page, start["address"].toString(), start["folder"].toString() + "/downloads"),
      storage_(page, start["folder"].toString()) {
    useFiles(&files_);
    useStorage(&storage_);
    const QString language = start["language"].toString("en");
    const bool speaks = language == "en" || takeUp(language, storage_.folder() + "/language.rcc");
    std::optional<SavedExperiment> work;
    QString problem;
    try {
        if (start.contains("work")) {
            work = openExperiment(start["work"].toString());
            page.ask("resumed");
        }
    } catch (const Refusal& refusal) {
        problem = refusal.what();
    }
    session_.emplace(work ? SessionSnapshot{work->experiment, work->step, work->comparison}
                          : SessionSnapshot{experimentOn(select(openSource("and"), {}))});
    setRememberedTheme(zoomFor(QGuiApplication::primaryScreen()->size()));
    window_.emplace(*session_);
    qApp->installEventFilter(this);
    QAccessible::setActive(true); // A page is never told whether a screen reader listens.

    window_->setMinimumSize(1, 1);
    window_->setWindowFlag(Qt::FramelessWindowHint);
    window_->showMaximized();
    window_->activateWindow();
    window_->setFocus();

    Document& document = window_->document();
    if (work && start["isModified"].toBool()) {
        document.markAsUnsaved();
    }
    document.recoverFrom(storage_.folder() + "/unsaved");
    connect(&storage_, &BrowserStorage::failedToKeepUnsaved, &document, &Document::warnOfLoss);
    connect(&*window_, &MainWindow::languageChosen, this, [this] {
        QSettings().sync();
        page_.ask("reload"); // Which keeps the work, and fetches the language.
    });
    connect(&page, &WebPage::told, this, &Tab::onNews);
    connect(&window_->tutor(), &Tutor::turned, this, &Tab::describe);
    connect(&window_->presenter(), &Presenter::changed, this, &Tab::describe);
    connect(qApp, &QGuiApplication::focusObjectChanged, this, &Tab::describe);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &Tab::keepKeys, Qt::QueuedConnection);
    followTheme(this, [this] { describe(); });
    if (!problem.isEmpty()) {
        Dialog::tell(&*window_, tr("Cannot bring back this tab's work"), problem);
    }
    if (!speaks) {
        Dialog::tell(&*window_, tr("The translation did not arrive"),
                     tr("Check the connection, and reload the page."));
    }
    if (!work && start["fragment"].toString().isEmpty()) {
        window_->offerCourse();
    }
    onNews("link", start);
}

Tab::~Tab() {
    qApp->removeEventFilter(this);
    qApp->disconnect(this);
    window_.reset();
    QAccessible::setActive(false);
    useFiles(nullptr);
    useStorage(nullptr);
}

void Tab::onNews(const QString& name, const QJsonObject& details) {
    Opener& opener = window_->opener();
    if (name == "leaving") {
        NumberField::finishTyping();
        window_->document().keepNow();
    } else if (name == "leftFullScreen") {
        window_->presenter().leave();
    } else if (name == "link" && isLink(details["fragment"].toString())) {
        opener.openLink(details["fragment"].toString());
    } else if (name == "link" && details["fragment"].toString().isEmpty()) {
        window_->tutor().setOpen(false); // Back, from a link to a lesson.
    } else if (QApplication::activeModalWidget() != nullptr) {
        return;
    } else if (name == "pasted") {
        BrowserFiles::pasted(&*window_,
                             [&opener](const QString& text) { opener.openText(text); })(details);
    } else if (name == "file") {
        BrowserFiles::arrival(&*window_,
                              [&opener](const QString& path) { opener.openFile(path); })(details);
    }
}

/// The address follows a lesson's pages, so that a reload comes back to the same one.
QString Tab::fragment() const {
    const Tutor& tutor = window_->tutor();
    if (!tutor.isTeaching()) {
        return {};
    }
    if (tutor.lesson()->isBuiltIn) {
        return fragmentOf(*tutor.lesson(), tutor.pageNumber()).text;
    }
    const QString fetched = storage_.folder() + "/fetched/";
    if (tutor.file().startsWith(fetched)) {
        return fragmentOf(
            FileLink{tutor.file().sliced(fetched.size()), QString::number(tutor.pageNumber() + 1)});
    }
    return tutor.file().isEmpty() ? window_->opener().lastLessonLink() : "";
}

/// There is no window manager to pass the keys on when a menu closes.
void Tab::keepKeys() {
    if (QGuiApplication::focusWindow() == nullptr) {
        QWidget* modal = QApplication::activeModalWidget();
        (modal != nullptr ? modal : &*window_)->activateWindow();
    }
}

void Tab::describe() {
    const QJsonObject now{
        {"title", window_->windowTitle().replace("[*]", window_->isWindowModified() ? "*" : "")},
        {"isModified", window_->isWindowModified()},
        {"fragment", fragment()},
        {"presents", window_->presenter().isOn()},
        {"isTyping", QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool()},
        {"card", theme().card.name()},
        {"ink", theme().ink.name()}};
    if (std::exchange(described_, now) != now) {
        page_.ask("describe", now);
    }
}

bool Tab::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == &*window_ &&
        (type == QEvent::WindowTitleChange || type == QEvent::ModifiedChange)) {
        describe();
    } else if (watched == &*window_ && type == QEvent::StatusTip) {
        if (const QString text = static_cast<QStatusTipEvent*>(event)->tip(); !text.isEmpty()) {
            page_.ask("announce", {{"text", text}});
        }
    } else if (const auto* dialog =
                   type == QEvent::Show ? qobject_cast<Dialog*>(watched) : nullptr) {
        page_.ask(
            "announce",
            {{"text", (dialog->windowTitle() + '\n' + dialog->accessibleDescription()).trimmed()}});
    }
    return false;
}

} // namespace neuronlab
