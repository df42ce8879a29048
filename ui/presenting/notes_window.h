// What the lecturer alone sees while presenting: the scene's notes, and what comes next.
#pragma once

#include <QWidget>

namespace neuronlab {

class Paragraph;
class Presenter;

/// It never takes the keys, which stay with the window that the room sees.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    NotesWindow(Presenter& presenter, QAction& swapScreens);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Presenter& presenter_;
    Paragraph* title_;
    Paragraph* notes_;
    Paragraph* next_;
};

} // namespace neuronlab
