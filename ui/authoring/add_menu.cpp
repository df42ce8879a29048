#include "ui/authoring/add_menu.h"

#include "core/io/authoring/page_parts.h"
#include "ui/authoring/text_pane.h"
#include "ui/style/text.h"

namespace neuronlab {
namespace {

template <class Kind>
auto entriesOf(const std::function<QString(Kind)>& meaning) {
    std::vector<std::pair<QString, QString>> entries;
    for (const std::string_view name : namesOf(Kind{})) {
        entries.emplace_back(qt(name), meaning(static_cast<Kind>(entries.size())));
    }
    return entries;
}

} // namespace

QString AddMenu::meaningOf(Control control) {
    switch (control) {
    case Control::Inputs:
        return tr("Try inputs and rows");
    case Control::Weights:
        return tr("Change weights, thresholds and the line");
    case Control::Combine:
        return tr("Choose how the inputs are combined");
    case Control::Activation:
        return tr("Choose the output's activation");
    case Control::HiddenLayers:
        return tr("Change the hidden layers");
    case Control::Rule:
        return tr("Choose the learning rule");
    case Control::LearningRate:
        return tr("Change the learning rate");
    case Control::Tie:
        return tr("Choose what happens exactly at the threshold");
    case Control::Thresholds:
        return tr("Choose whether training changes thresholds");
    case Control::Notation:
        return tr("Switch between threshold and bias");
    case Control::BatchSize:
        return tr("Change the batch size");
    case Control::MomentumShare:
        return tr("Change the momentum");
    case Control::Penalties:
        return tr("Change the penalties on large weights");
    case Control::NewStart:
        return tr("Restart from random weights");
    case Control::ZeroStart:
        return tr("Restart from weights of 0");
    case Control::Step:
        return tr("Train by steps and phases");
    case Control::Play:
        return tr("Train with Play");
    case Control::Pick:
        return tr("Click rows into and out of the training set");
    case Control::Gate:
        return tr("Open one of the 16 gates");
    case Control::Rows:
        return tr("Add, move and erase rows");
    case Control::Optimizer:
        return tr("Choose the optimiser");
    case Control::Schedule:
        return tr("Choose how the rate changes over time");
    case Control::HiddenKind:
        return tr("Choose the hidden layers' activation");
    case Control::Loss:
        return tr("Choose the loss");
    case Control::Others:
        break;
    }
    return {};
}

AddMenu::AddMenu(TextPane& pane, const ViewNamer& viewName, QWidget* parent)
    : QMenu(tr("Add"), parent), pane_(pane) {
    setToolTipsVisible(true);
    addAction(tr("A &page"), this, &AddMenu::pageAsked)
        ->setToolTip(tr("Adds a page after this one, with the setup that is on screen."));
    addSeparator();
    const auto offer = [this](PagePart part, const QString& text, const QString& idea) {
        addAction(text, this, [this, part] {
            const std::size_t page = pane_.page();
            pane_.editPage(page, [&](LessonText& lesson) { return addPart(lesson, page, part); });
            pane_.selectPlaceholder();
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
    addList(tr("&Views"), "views", entriesOf<ViewKind>(viewName), usual);
    addList(tr("C&ontrols"), "controls", entriesOf<Control>(meaningOf), {});
}

void AddMenu::addList(const QString& title, const std::string& key, const Entries& entries,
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
        for (const auto& [name, meaning] : entries) {
            QStringList changed = listed;
            if (changed.removeAll(name) == 0) {
                changed << name;
            }
            QAction* entry = list->addAction(name + '\t' + meaning, this, [=, this] {
                pane_.editPage(
                    page, [&](LessonText& lesson) { return putList(lesson, page, key, changed); });
            });
            entry->setCheckable(true);
            entry->setChecked(listed.contains(name));
        }
    });
}

} // namespace neuronlab
