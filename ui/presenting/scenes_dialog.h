// A lecture's scenes. Every change is kept at once.
#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/presenting/scene_store.h"

class QListWidget;
class QListWidgetItem;

namespace neuronlab {

class Presenter;

class ScenesDialog : public Dialog {
    Q_OBJECT

public:
    ScenesDialog(Presenter& presenter, QWidget* parent);

protected:
    bool event(QEvent* event) override;

private:
    void change(const SceneList& seen, std::size_t scene, const SceneStore::SceneChange& alter);
    bool isRenaming() const;
    void rename(QListWidgetItem* item);
    void addTools(QBoxLayout& tools);
    void editScript();
    void remove();
    void askToSave(bool withNotes);
    void showScenes(SceneList scenes);
    void saveAs(const QString& path, bool withNotes);

    Presenter& presenter_;
    SceneList shown_; ///< It has each change at once, while the store is still keeping it.
    QListWidget* list_;
    std::vector<QWidget*> needScene_;
    QWidget* withoutNotes_ = nullptr;
};

} // namespace neuronlab
