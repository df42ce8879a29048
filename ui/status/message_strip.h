// One or two lines that say what is happening and why, with buttons for what would help.
#pragma once

#include "core/analysis/diagnosis/verdict.h"
#include "ui/session/session.h"

#include <QWidget>

class QTextLayout;

namespace neuronlab {

class Button;

class MessageStrip : public QWidget {
    Q_OBJECT

public:
    explicit MessageStrip(Session& session);

    const Verdict& message() const { return message_; }

    /// Said in place of the message at this step, until the step unfolds or the run has stopped.
    void setTask(std::optional<Verdict> task, std::int64_t step);

    /// A button that stands here until the person begins something else.
    void invite(const QString& text);

signals:
    void invitationTaken();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Offer;

    void present();
    double room() const;
    double layOut(QTextLayout& layout, const QColor& colour, int mostLines) const;
    void fitHeight();

    Session& session_;
    Button* invitation_;
    std::optional<Verdict> task_;
    std::int64_t taskStep_ = 0;
    Verdict message_;
    std::array<Offer*, Verdict::mostRemedies> remedies_{};
};

} // namespace neuronlab
