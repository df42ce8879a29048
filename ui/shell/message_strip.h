// One or two lines that say what is happening and why, with buttons for what would help.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace neuronlab {

class Button;

class MessageStrip : public QWidget {
    Q_OBJECT

public:
    explicit MessageStrip(Session& session);

    const Verdict& message() const { return message_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present();

    Session& session_;
    Verdict message_;
    std::array<Button*, Verdict::mostRemedies> remedies_{};
};

} // namespace neuronlab
