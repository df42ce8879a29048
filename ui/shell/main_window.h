// The window. It only lays out.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace neuronlab {

class Actions;
class ExperimentPage;
class Opener;

class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(Session& session);

    Opener& opener() const { return *opener_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeTopBar(Session& session);

    Opener* opener_;
    Actions* actions_;
    QWidget* topBar_;
    ExperimentPage* experiment_;
};

/// How much larger than its design everything is drawn in a window of this size.
double zoomFor(QSize window);

} // namespace neuronlab
