// The list of scenes to present. Every change is kept at once.
#pragma once

#include "ui/shell/dialog.h"

#include <functional>

class QListWidget;

namespace neuronlab {

class Presenter;
class SceneList;

class ScenesDialog : public Dialog {
    Q_OBJECT

public:
    ScenesDialog(Presenter& presenter, QWidget* parent);

private:
    void change(const std::function<void(SceneList&)>& alter, int selected);
    void askToRemove();
    void showScenes(int selected);
    void addFromFile(const QString& path);
    void saveAs(const QString& path);

    Presenter& presenter_;
    QListWidget* list_;
    std::vector<QWidget*> needScene_;
};

} // namespace neuronlab
