// Picks the lecture whose scenes are listed, and adds, renames and removes lectures.
#pragma once

#include <QWidget>

namespace neuronlab {

class ChoiceBox;
class SceneStore;

class LectureChooser : public QWidget {
    Q_OBJECT

public:
    explicit LectureChooser(SceneStore& store);

private:
    void refresh();
    void remove();

    SceneStore& store_;
    ChoiceBox* lectures_;
};

} // namespace neuronlab
