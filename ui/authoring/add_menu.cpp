#include "ui/authoring/add_menu.h"

#include "core/io/authoring/page_parts.h"
#include "core/teaching/lab/control.h"
#include "ui/authoring/text_pane.h"
#include "ui/style/text.h"

namespace neuronlab {
namespace {

template <class Kind>
QStringList allNames() {
    QStringList names;
    std::ranges::transform(namesOf(Kind{}), std::back_inserter(names), qt);
    return names;
}

} // namespace

AddMenu::AddMenu(TextPane& pane, QWidget* parent) : QMenu(tr("Add"), parent), pane_(pane) {
    setToolTipsVisible(true);
    addAction(tr("A &page"), this, &AddMenu::pageAsked)
        ->setToolTip(tr("Adds a page after this one, with the setup that is on screen."));
    addSeparator();
    const auto offer = [this](PagePart part, const QString& text, const QString& idea) {
        addAction(text, this, [this, part] {
            const std::size_t page = pane_.page();
            pane_.editPage(page, [&](LessonText& lesson) { return addPart(lesson, page, part); });
        })->setToolTip(idea);
    };
    offer(PagePart::Task, tr("A &goal to reach"), tr("It is met when its conditions hold."));
    offer(PagePart::Choice, tr("A question with &choices"), tr("The student picks one answer."));
    offer(PagePart::Number, tr("A &number to work out"), tr("You state the answer."));
    offer(PagePart::DrawnNumbers, tr("A question with &fresh numbers"),
          tr("Its numbers are drawn anew for each try."));
    offer(PagePart::Prediction, tr("A p&rediction"), tr("The answer comes from the real model."));
    offer(PagePart::Hint, tr("A &hint"), tr("Each press of Hint gives one more."));
    addSeparator();
    QStringList usual;
    for (const ViewKind viewKind : usualViews(false)) {
        usual << qt(nameOf(viewKind));
    }
    addList(tr("&Views"), "views", allNames<ViewKind>(), usual);
    addList(tr("C&ontrols"), "controls", allNames<Control>(), {});
}

void AddMenu::addList(const QString& title, const std::string& key, const QStringList& names,
                      const QStringList& usual) {
    QMenu* list = addMenu(title);
    connect(list, &QMenu::aboutToShow, this, [=, this] {
        list->clear();
        const LessonText text(pane_.text());
        if (text.pages().empty()) {
            return;
        }
        const std::size_t page = text.pageAt(pane_.line());
        QStringList listed = text.listOf(page, key).value_or(usual);
        listed.removeAll("none");
        for (const QString& name : names) {
            QStringList changed = listed;
            if (changed.removeAll(name) == 0) {
                changed << name;
            }
            QAction* entry = list->addAction(name, this, [=, this] {
                pane_.editPage(
                    page, [&](LessonText& lesson) { return putList(lesson, page, key, changed); });
            });
            entry->setCheckable(true);
            entry->setChecked(listed.contains(name));
        }
    });
}

} // namespace neuronlab
