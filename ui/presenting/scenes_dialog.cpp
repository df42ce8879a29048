#include "ui/presenting/scenes_dialog.h"

#include "core/base/translation.h"
#include "ui/dialogs/job.h"
#include "ui/lessons/lesson_files.h"
#include "ui/platform/files.h"
#include "ui/presenting/presenter.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QListWidget>

namespace neuronlab {

ScenesDialog::ScenesDialog(Presenter& presenter, QWidget* parent)
    : Dialog(tr("Scenes"), parent), presenter_(presenter), list_(new QListWidget) {
    addText(tr("A scene is an experiment at one step, with its views. While you present, they "
               "follow your own experiment in this order. The list is kept by itself."));
    setNameAndTip(list_, tr("Scenes"), tr("Double-click a scene, or press F2, to rename it."));
    list_->setMinimumHeight(theme().px(230));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* row = new QHBoxLayout;
    auto* tools = new QVBoxLayout;
    tools->setSpacing(theme().px(5));
    row->addWidget(list_, 1);
    row->addLayout(tools);
    content()->addLayout(row);
    const auto tool = [&](const QString& text, const QString& idea, const auto& act) {
        auto* button = new Button(text, idea, Button::Appearance::Link);
        connect(button, &Button::clicked, this, act);
        tools->addWidget(button);
        return button;
    };
    const auto mover = [this](int by) {
        return [this, by] {
            change(shown_, list_->currentRow(),
                   [by](SceneList& scenes, std::size_t scene) { scenes.move(scene, by); });
        };
    };
    tool(tr("Add what is on screen"), tr("Makes a scene of the experiment as it stands."),
         [this] { presenter_.addScene(); });
    tool(tr("Add from a file…"), tr("Adds the pages of a lesson, or a list that you saved."),
         [this] {
             files().askToOpen(
                 this, tr("Add scenes"), {lessonFilter()},
                 [this](const QString& path) { presenter_.scenes().addFromFile(path); });
         });
    needScene_ = {tool(tr("Rename"), tr("Its name is shown while you present."),
                       [this] { list_->editItem(list_->currentItem()); }),
                  tool(tr("Move up"), tr("Shows it earlier."), mover(-1)),
                  tool(tr("Move down"), tr("Shows it later."), mover(1)),
                  tool(tr("Remove…"), tr("Takes it off the list."), &ScenesDialog::askToRemove),
                  tool(tr("Save as a file…"),
                       tr("One file, to open and present on another computer."), [this] {
                           files().askToSave(this, tr("Save the scenes"), tr("Lecture"),
                                             {lessonFilter()},
                                             [this](const QString& path) { saveAs(path); });
                       })};
    tools->addStretch(1);
    Button* present = addOther(tr("Present from here"), tr("Begins with the selected scene."));
    needScene_.push_back(present);
    connect(present, &Button::clicked, this,
            [this] { presenter_.beginAtScene(shown_, list_->currentRow()); });
    addAccept(tr("Close"), tr("Closes this list."));
    connect(list_, &QListWidget::itemChanged, this, &ScenesDialog::rename);
    SceneStore& store = presenter_.scenes();
    connect(&store, &SceneStore::changed, this, [this, &store] {
        // A name that is being typed must stay with its scene.
        if (!list_->isPersistentEditorOpen(list_->currentIndex())) {
            showScenes(store.list());
        }
    });
    connect(&store, &SceneStore::added, this, [this, &store](int number) {
        showScenes(store.list());
        list_->setCurrentRow(number - 1);
    });
    showScenes(store.list());
    store.read();
}

/// The store's progress and messages belong to the main window, and would leave the keys with that.
bool ScenesDialog::event(QEvent* event) {
    if (event->type() == QEvent::WindowUnblocked) {
        activateWindow();
    }
    return Dialog::event(event);
}

void ScenesDialog::change(const SceneList& seen, std::size_t scene,
                          const SceneStore::SceneChange& alter) {
    presenter_.scenes().change(seen, scene, alter);
    SceneList expected = shown_;
    if (const std::optional<std::size_t> place = expected.placeOf(seen, scene)) {
        alter(expected, *place);
        showScenes(std::move(expected));
    }
}

void ScenesDialog::rename(QListWidgetItem* item) {
    change(shown_, list_->row(item),
           [title = item->text().toStdString()](SceneList& scenes, std::size_t scene) {
               scenes.rename(scene, title);
           });
}

void ScenesDialog::askToRemove() {
    auto* dialog = new Dialog(tr("Remove this scene?"), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(
        tr("“%1” may be the only copy of its experiment.").arg(list_->currentItem()->text()));
    Button* remove = dialog->addOther(tr("Remove it"), tr("This cannot be undone."));
    dialog->addAccept(tr("Keep it"), tr("Leaves everything as it was."));
    connect(remove, &Button::clicked, this, [this, seen = shown_, scene = list_->currentRow()] {
        change(seen, scene, &SceneList::remove);
    });
    dialog->open();
}

/// The selection stays with its scene, or else in its place.
void ScenesDialog::showScenes(SceneList scenes) {
    const SceneList earlier = std::exchange(shown_, std::move(scenes));
    const auto row = static_cast<std::size_t>(std::max(0, list_->currentRow()));
    const std::size_t selected =
        row < earlier.size() ? shown_.placeOf(earlier, row).value_or(row) : row;
    const QSignalBlocker quiet(list_);
    while (std::cmp_greater(list_->count(), shown_.size())) {
        delete list_->takeItem(list_->count() - 1);
    }
    while (std::cmp_less(list_->count(), shown_.size())) {
        auto* item = new QListWidgetItem(list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    for (int scene = 0; scene < list_->count(); ++scene) {
        list_->item(scene)->setText(qt(shown_.title(scene)));
    }
    list_->setCurrentRow(std::min(static_cast<int>(selected), list_->count() - 1));
    for (QWidget* control : needScene_) {
        control->setEnabled(list_->count() > 0);
    }
}

void ScenesDialog::saveAs(const QString& path) {
    const QFileInfo file(path);
    if (file == QFileInfo(SceneStore::path())) { // It is up to date, and may hold more by now.
        return;
    }
    Job::start(parentWidget(), tr("Writing %1").arg(file.fileName()),
               tr("Cannot save %1").arg(file.fileName()), Job::Cancel::Never,
               [=, window = parentWidget(), shown = shown_](const ReadWatch&) {
                   SceneList scenes = shown;
                   const QString note = qt(retrainingNote(scenes.makeFitForOthers()));
                   scenes.save(path, file.completeBaseName().toStdString());
                   return [=, delivery = files().deliver(path)] {
                       if (note.isEmpty()) {
                           Toast::say(*window, delivery.confirmation);
                       } else {
                           Dialog::tell(
                               window, tr("Some numbers have changed"),
                               sentences({tr("The scenes are in %1.").arg(delivery.place), note}));
                       }
                   };
               });
}

} // namespace neuronlab
