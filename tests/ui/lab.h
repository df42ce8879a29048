// A real window on an experiment, and a person's hands for it.
#pragma once

#include "core/analysis/frames/frame.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>

#include <stdexcept>

namespace neuronlab {

/// `settings` are as for experimentWith().
Experiment experimentOf(const QString& source, std::string_view settings = {});

/// Setosa and versicolor, which one neuron can part.
Experiment twoIrises(std::string_view settings = {});

/// A figure of the session's run as it stands.
QByteArray figureOf(const Session& session, ViewKind viewKind, QSize size, const QString& format);

/// Runs the event loop until `done`, and throws if that never comes.
void waitUntil(const std::function<bool()>& done);

/// As from a file manager. It does not wait.
void dropOn(QWidget& window, const QString& path);

class Lab {
public:
    explicit Lab(const Experiment& experiment, QSize size = {1366, 768});
    explicit Lab(const QString& source = "and", std::string_view settings = {});

    Session session;
    MainWindow window{session};

    /// Once every request has been answered.
    const Frame& frame();
    std::vector<double> parameters() { return frame().state.network.parameters; }

    /// The visible widget with this object name, accessible name or text.
    template <class Widget = QWidget>
    Widget& the(const QString& name = {}) {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && (name.isEmpty() || isCalled(*widget, name))) {
                return *widget;
            }
        }
        throw std::runtime_error("Nothing on screen is called " + name.toStdString());
    }

    bool shows(const QString& name);
    QString message();
    QString toast(); ///< Empty while there is none.
    QString arithmetic();
    std::string dialogText();

    // Each of these waits for the window to answer, unless it is playing.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    void click(const QString& name);
    void click(QWidget& widget, QPointF at);
    void type(const QString& field, const QString& text);
    void choose(const QString& list, const QString& item);
    void hover(QWidget& widget, QPointF at);
    void drag(QWidget& widget, QPointF from, QPointF to);
    void scroll(QWidget& widget, int notches);
    void nameFile(const QString& path);
    void pick(const QStringList& entries); ///< Through the menus, by the start of each entry.
    void drop(const QString& path);

private:
    static bool isCalled(const QWidget& widget, const QString& name);
    void settle();
};

} // namespace neuronlab
