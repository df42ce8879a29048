// The window. It only lays out.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace neuronlab {

class Actions;
class Document;
class ExperimentPage;
class Opener;

class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(Session& session);

    Document& document() const { return *document_; }
    Opener& opener() const { return *opener_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeTopBar(Session& session);

    bool mayClose_ = false;
    Document* document_;
    Opener* opener_;
    Actions* actions_;
    QWidget* topBar_;
    ExperimentPage* experiment_;
};

/// How much larger than its design everything is drawn in a window of this size.
double zoomFor(QSize window);

} // namespace neuronlab
