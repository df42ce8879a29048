#include "tests/monkey/census.h"

#include "core/base/translation.h"
#include "ui/lessons/lesson_tile.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QRegularExpression>

#include <fmt/format.h>

namespace neuronlab {
namespace {

QString kindOf(const QObject& widget) {
    return QString(widget.metaObject()->className()).remove("neuronlab::");
}

/// Without the names and the numbers in it.
QString gistOf(const QString& caption) {
    static const QRegularExpression varying(R"([\d“:].*|\S+\.\w+.*)");
    return QString(caption).remove(varying).left(32).trimmed();
}

void printCounts(const char* heading, const std::map<QString, std::int64_t>& counts) {
    QStringList met;
    QStringList missed;
    for (const auto& [name, count] : counts) {
        (count > 0 ? met : missed) << (count > 0 ? name + " " + QString::number(count) : name);
    }
    fmt::print("{} {}: {}\n", met.size(), heading, met.join(" | ").toStdString());
    if (!missed.isEmpty()) {
        fmt::print("  Never: {}\n", missed.join(" | ").toStdString());
    }
}

} // namespace

Census::Census() {
    qApp->installEventFilter(this);
}

void Census::enrol(const QWidget& window) {
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        widgets_[kindOf(*widget)] += widget->isVisible() ? 1 : 0;
    }
    if (language() != "en") {
        return;
    }
    for (const QAction* action : window.actions()) {
        std::int64_t& count = actions_[action->iconText()];
        connect(action, &QAction::triggered, this, [&count] { ++count; });
    }
}

bool Census::eventFilter(QObject* watched, QEvent* event) {
    const bool shows = event->type() == QEvent::Show;
    if ((!shows && event->type() != QEvent::MouseButtonPress) || !watched->isWidgetType()) {
        return false;
    }
    widgets_[kindOf(*watched)] += shows ? 1 : 0;
    if (language() != "en") {
        return false;
    }
    if (const auto* dialog = qobject_cast<QDialog*>(watched); dialog != nullptr && shows) {
        ++dialogs_[gistOf(dialog->windowTitle())];
    } else if (const auto* button = dynamic_cast<Button*>(watched);
               button != nullptr && dynamic_cast<LessonTile*>(watched) == nullptr) {
        buttons_[gistOf(button->text())] += shows ? 0 : 1;
    }
    return false;
}

void Census::print() const {
    printCounts("kinds of widget shown", widgets_);
    printCounts("dialogs opened", dialogs_);
    printCounts("buttons clicked", buttons_);
    printCounts("actions triggered", actions_);
}

} // namespace neuronlab
