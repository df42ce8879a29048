#include "ui/presenting/scenes_dialog.h"

#include "core/base/translation.h"
#include "core/io/files/same_file.h"
#include "ui/dialogs/job.h"
#include "ui/lessons/lesson_files.h"
#include "ui/platform/files.h"
#include "ui/presenting/lecture_chooser.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_questions.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QRegularExpression>

namespace neuronlab {

ScenesDialog::ScenesDialog(Presenter& presenter, QWidget* parent)
    : Dialog(tr("Scenes"), parent), presenter_(presenter), list_(new QListWidget) {
    addText(tr("A scene is an experiment at one step, with its views. While you present, they "
               "follow your own experiment in this order. The list is kept by itself."));
    setNameAndTip(list_, tr("Scenes"), tr("Double-click a scene, or press F2, to rename it."));
    list_->setMinimumHeight(theme().px(230));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content()->addWidget(new LectureChooser(presenter.scenes()));
    auto* row = new QHBoxLayout;
    auto* tools = new QVBoxLayout;
    tools->setSpacing(theme().px(2));
    row->addWidget(list_, 1);
    row->addLayout(tools);
    content()->addLayout(row);
    addTools(*tools);
    Button* present = addOther(tr("Present from here"), tr("Begins with the selected scene."));
    needScene_.push_back(present);
    connect(present, &Button::clicked, this,
            [this] { presenter_.beginAtScene(shown_, list_->currentRow()); });
    addAccept(tr("Close"), tr("Closes this list."));
    for (const QAbstractButton* button : findChildren<QAbstractButton*>()) {
        // A click gives a button no focus, so it would not end the typing of a name by itself.
        connect(button, &QAbstractButton::pressed, this, [this] {
            if (isRenaming()) {
                list_->setFocus();
            }
        });
    }
    connect(list_, &QListWidget::itemChanged, this, &ScenesDialog::rename);
    SceneStore& store = presenter_.scenes();
    connect(&store, &SceneStore::changed, this, [this, &store] {
        // A name that is being typed must stay with its scene.
        if (!isRenaming()) {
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

void ScenesDialog::addTools(QBoxLayout& tools) {
    const auto tool = [&](const QString& text, const QString& idea, const auto& act) {
        auto* button = new Button(text, idea, Button::Appearance::Link);
        connect(button, &Button::clicked, this, act);
        tools.addWidget(button);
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
    needScene_ = {
        tool(tr("Rename"), tr("Its name is shown while you present."),
             [this] { list_->editItem(list_->currentItem()); }),
        tool(tr("Notes and clicker…"),
             tr("What to say in this scene, and how the clicker goes through it."),
             &ScenesDialog::editScript),
        tool(tr("Open in the lab"), tr("Takes a copy to the lab, where all of it can be changed."),
             [this] {
                 presenter_.openScene(shown_, list_->currentRow());
                 accept();
             }),
        tool(tr("Update from the screen…"), tr("Puts what is on screen in this scene's place."),
             [this] { askToUpdate(this, presenter_, shown_, list_->currentRow()); }),
        tool(tr("Move up"), tr("Shows it earlier."), mover(-1)),
        tool(tr("Move down"), tr("Shows it later."), mover(1)),
        tool(tr("Remove…"), tr("Takes it off the list."), &ScenesDialog::remove),
        tool(tr("Save as a file…"),
             tr("One file, with your notes, to open and present on another computer."),
             [this] { askToSave(true); })};
    withoutNotes_ = tool(tr("Save without notes…"), tr("One file, to hand to students."),
                         [this] { askToSave(false); });
    tools.addStretch(1);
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

bool ScenesDialog::isRenaming() const {
    return list_->isPersistentEditorOpen(list_->currentIndex());
}

void ScenesDialog::rename(QListWidgetItem* item) {
    change(shown_, list_->row(item),
           [title = item->text().toStdString()](SceneList& scenes, std::size_t scene) {
               scenes.rename(scene, title);
           });
}

void ScenesDialog::editScript() {
    const int row = list_->currentRow();
    askForScript(this, shown_.title(row), shown_.script(row),
                 [this, seen = shown_, row](const SceneList::Script& script) {
                     change(seen, row, [script](SceneList& scenes, std::size_t scene) {
                         scenes.setScript(scene, script);
                     });
                 });
}

void ScenesDialog::remove() {
    askToRemove(
        this, tr("Remove this scene?"),
        tr("“%1” may be the only copy of its experiment.").arg(list_->currentItem()->text()),
        [this, seen = shown_, scene = list_->currentRow()] {
            change(seen, scene, &SceneList::remove);
        });
}

void ScenesDialog::askToSave(bool withNotes) {
    static const QRegularExpression unfit(R"([^\w -]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    const SceneStore& store = presenter_.scenes();
    const Lecture* lecture = store.lectures().find(store.lecture());
    const QString name =
        lecture != nullptr ? QString(lecture->name).replace(unfit, " ").simplified() : QString();
    files().askToSave(this, tr("Save the scenes"), name.isEmpty() ? tr("Lecture") : name,
                      {lessonFilter()},
                      [this, withNotes](const QString& path) { saveAs(path, withNotes); });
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
        const QString notes = qt(shown_.script(scene).notes);
        list_->item(scene)->setToolTip(notes.isEmpty() ? notes : tip(notes));
    }
    list_->setCurrentRow(std::min(static_cast<int>(selected), list_->count() - 1));
    for (QWidget* control : needScene_) {
        control->setEnabled(list_->count() > 0);
    }
    withoutNotes_->setVisible(shown_.hasNotes());
}

void ScenesDialog::saveAs(const QString& path, bool withNotes) {
    const QFileInfo file(path);
    const auto isThatFile = [&](const Lecture& lecture) {
        return isSameFile(path, SceneStore::path(lecture.id));
    };
    if (std::ranges::any_of(presenter_.scenes().lectures().all(), isThatFile)) {
        tell(this, tr("Cannot save %1").arg(file.fileName()),
             tr("Your lectures are kept in that file. Pick another name."));
        return;
    }
    Job::start(parentWidget(), tr("Writing %1").arg(file.fileName()),
               tr("Cannot save %1").arg(file.fileName()), Job::Cancel::Never,
               [=, window = parentWidget(), shown = shown_](const ReadWatch&) {
                   SceneList scenes = shown;
                   if (!withNotes) {
                       scenes.removeNotes();
                   }
                   const QString note = qt(retrainingNote(scenes.makeFitForOthers()));
                   scenes.save(path, file.completeBaseName().toStdString());
                   return [=, hasNotes = scenes.hasNotes(), delivery = files().deliver(path)] {
                       if (note.isEmpty()) {
                           Toast::say(*window,
                                      sentences({delivery.confirmation,
                                                 hasNotes ? tr("It holds your notes.") : ""}));
                       } else {
                           Dialog::tell(
                               window, tr("Some numbers have changed"),
                               sentences({tr("The scenes are in %1.").arg(delivery.place), note}));
                       }
                   };
               });
}

} // namespace neuronlab
