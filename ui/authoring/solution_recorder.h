// Listens to the session while a page is solved by hand, and follows undo and redo.
#pragma once

#include "core/io/authoring/solution_recording.h"

#include <QObject>

namespace neuronlab {

class Session;
class Tutor;

class SolutionRecorder : public QObject {
    Q_OBJECT

public:
    /// The tutor has just set the page up. It must go before another page is.
    SolutionRecorder(Session& session, const Tutor& tutor);

    const SolutionRecording& recording() const { return recording_; }

    /// Takes in the frame on screen, even if the run is still playing.
    void catchUp();

signals:
    void changed();

private:
    void noteRest();
    void noteAction(const Action& action);
    void noteEffect();
    void retrace(int index);

    Session& session_;
    SolutionRecording recording_;
    std::optional<SolutionRecording> beforeAction_;

    /// For each entry of the undo stack, the recording on its other side.
    std::vector<SolutionRecording> others_;
    int undoIndex_ = 0;
    std::size_t metGoals_ = 0;
};

} // namespace neuronlab
