// A word that something was done, clear of the views. It goes by itself, and takes no input.
#pragma once

#include <QTimer>
#include <QWidget>

namespace neuronlab {

class Toast : public QWidget {
    Q_OBJECT

public:
    /// In place of what the window's toast said before. It may have several lines.
    static void say(QWidget& window, const QString& text);

    /// Before the window is drawn as a figure.
    static void dismiss(QWidget& window);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    explicit Toast(QWidget& window);

    QTimer timer_;
};

} // namespace neuronlab
