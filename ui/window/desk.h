// A session and its window on a desktop. Both are made anew when another language is chosen.
#pragma once

#include "ui/window/main_window.h"

namespace neuronlab {

class Desk : public QObject {
    Q_OBJECT

public:
    explicit Desk(const SessionSnapshot& work);

    Session& session() { return *session_; }
    MainWindow& window() { return *window_; }

private:
    void lay(const SessionSnapshot& work);
    void speak(const QString& language);

    std::optional<Session> session_;
    std::optional<MainWindow> window_;
};

} // namespace neuronlab
