// The clock of play. It picks which steps are seen, never their values.
#pragma once

#include "core/analysis/frames/request.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace neuronlab {

class Playback : public QObject {
    Q_OBJECT

public:
    /// Speeds run from 0, which is one phase a second, to this, which is as fast as the CPU goes.
    static constexpr int fullSpeed = 14;

    explicit Playback(QObject* parent = nullptr);

    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);

    int speed() const { return speed_; }
    QString speedText() const;
    void setSpeed(int speed);

    /// Too fast for the eye to follow single steps.
    bool isBlur() const;

    /// Picks a speed at which this run can be followed, until a person has picked one.
    void suit(const Frame& frame);

    /// A scene's own speed, or with none, back to suiting each run.
    void suggest(std::optional<std::int64_t> stepsPerSecond);

    /// Adds to `request` the play that has fallen due. Returns false if none has.
    bool takeDue(Request& request);

signals:
    void changed();
    void due();

private:
    void restartClock();

    bool playing_ = false;
    int speed_ = 0;
    bool speedWasPicked_ = false;
    std::optional<std::int64_t> suggested_;
    bool ticked_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
    std::int64_t stepsAsked_ = 0; ///< Since the clock started.
};

} // namespace neuronlab
