#include "ui/shell/scenes_dialog.h"

#include "core/base/refusal.h"
#include "core/io/lesson_file.h"
#include "ui/shell/file_choice.h"
#include "ui/shell/lesson_files.h"
#include "ui/shell/presenter.h"
#include "ui/shell/scene_store.h"
#include "ui/widgets/button.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QListWidget>

namespace neuronlab {

ScenesDialog::ScenesDialog(Presenter& presenter, QWidget* parent)
    : Dialog(tr("Scenes"), parent), presenter_(presenter), list_(new QListWidget) {
    addText(tr("A scene is an experiment at one step, with its views. While you present, they "
               "follow your own experiment in this order. The list is kept by itself."));
    describe(list_, tr("Scenes"), tr("Double-click a scene, or press F2, to rename it."));
    list_->setMinimumHeight(theme().px(230));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* row = new QHBoxLayout;
    auto* tools = new QVBoxLayout;
    tools->setSpacing(theme().px(5));
    row->addWidget(list_, 1);
    row->addLayout(tools);
    content()->addLayout(row);
    const auto tool = [&](const QString& text, const QString& idea, const auto& act) {
        auto* button = new Button(text, idea, Button::Look::Link);
        connect(button, &Button::clicked, this, act);
        tools->addWidget(button);
        return button;
    };
    const auto mover = [this](int by) {
        return [this, by] {
            const int from = list_->currentRow();
            const int to = std::clamp(from + by, 0, list_->count() - 1);
            change([=](SceneList& scenes) { scenes.swap(from, to); }, to);
        };
    };
    tool(tr("Add what is on screen"), tr("Makes a scene of the experiment as it stands."), [this] {
        presenter_.addScene();
        showScenes(list_->count());
    });
    tool(tr("Add from a file…"), tr("Adds the pages of a lesson, or a list that you saved."),
         [this] {
             askToOpen(this, tr("Add scenes"), {lessonFilter()},
                       [this](const QString& path) { addFromFile(path); });
         });
    needScene_ = {tool(tr("Rename"), tr("Its name is shown while you present."),
                       [this] { list_->editItem(list_->currentItem()); }),
                  tool(tr("Move up"), tr("Shows it earlier."), mover(-1)),
                  tool(tr("Move down"), tr("Shows it later."), mover(1)),
                  tool(tr("Remove…"), tr("Takes it off the list."), &ScenesDialog::askToRemove),
                  tool(tr("Save as a file…"),
                       tr("One file, to open and present on another computer."), [this] {
                           askToSave(this, tr("Save the scenes"), tr("Lecture"), {lessonFilter()},
                                     [this](const QString& path) { saveAs(path); });
                       })};
    tools->addStretch(1);
    Button* present = addOther(tr("Present from here"), tr("Begins with the selected scene."));
    needScene_.push_back(present);
    connect(present, &Button::clicked, this,
            [this] { presenter_.beginAtScene(list_->currentRow()); });
    addAccept(tr("Close"), tr("Closes this list."));
    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const int scene = list_->row(item);
        presenter_.scenes().change(
            [&](SceneList& scenes) { scenes.rename(scene, item->text().toStdString()); });
        if (const SceneList& kept = presenter_.scenes().list(); std::cmp_less(scene, kept.size())) {
            const QSignalBlocker quiet(list_);
            item->setText(qt(kept.title(scene)));
        }
    });
    presenter_.scenes().read();
    showScenes(0);
}

void ScenesDialog::change(const std::function<void(SceneList&)>& alter, int selected) {
    presenter_.scenes().change(alter);
    showScenes(selected);
}

void ScenesDialog::askToRemove() {
    auto* dialog = new Dialog(tr("Remove this scene?"), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(
        tr("“%1” may be the only copy of its experiment.").arg(list_->currentItem()->text()));
    Button* remove = dialog->addOther(tr("Remove it"), tr("This cannot be undone."));
    dialog->addAccept(tr("Keep it"), tr("Leaves everything as it was."));
    connect(remove, &Button::clicked, this, [this, scene = list_->currentRow()] {
        change([scene](SceneList& scenes) { scenes.remove(scene); }, scene);
    });
    dialog->open();
}

void ScenesDialog::showScenes(int selected) {
    const QSignalBlocker quiet(list_);
    list_->clear();
    const SceneList& scenes = presenter_.scenes().list();
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        auto* item = new QListWidgetItem(qt(scenes.title(scene)), list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    list_->setCurrentRow(std::min(selected, list_->count() - 1));
    for (QWidget* control : needScene_) {
        control->setEnabled(list_->count() > 0);
    }
}

void ScenesDialog::addFromFile(const QString& path) {
    change(
        [&](SceneList& scenes) {
            for (const Page& page : openLesson(path).pages) {
                const Scene& scene = page.scene;
                scenes.add(page.title, scene,
                           Keepsake{scene.experiment, scene.race ? 0 : scene.step}.state());
            }
        },
        list_->count());
}

void ScenesDialog::saveAs(const QString& path) {
    try {
        presenter_.scenes().list().save(path, QFileInfo(path).completeBaseName().toStdString());
    } catch (const Refusal& refusal) {
        tell(this, tr("Cannot save %1").arg(QFileInfo(path).fileName()), refusal.what());
    }
}

} // namespace neuronlab
