// Floats over the views while they wait: what is being done, how far it is, and a way to stop it.
#pragma once

#include <QWidget>

class QProgressBar;

namespace neuronlab {

class Button;
class Label;
class Session;

class DelayPanel : public QWidget {
    Q_OBJECT

public:
    /// It is not modal, so all of `window` stays usable.
    DelayPanel(Session& session, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void present();
    void place();

    Session& session_;
    Label* headline_;
    Label* advice_;
    QProgressBar* bar_;
    Button* cancel_;
    Button* resume_;
};

} // namespace neuronlab
