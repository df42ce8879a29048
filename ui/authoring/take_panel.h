// Stands in the text's place while the author works on the page itself: to change its setup, or to
// solve it for the record.
#pragma once

#include "ui/authoring/solution_recorder.h"

#include <QWidget>

namespace neuronlab {

class Button;
class Label;
class LivePage;
class Paragraph;

/// What the author has done: a setup, or else the moves of a solution.
struct Take {
    std::optional<Scene> setup;
    std::vector<std::string> moves;
};

class TakePanel : public QWidget {
    Q_OBJECT

public:
    TakePanel(Session& session, Tutor& tutor, LivePage& live);

    bool isOn() const { return page_ != nullptr; }

    /// Frees every control, on the page as it now stands on screen.
    void beginSetup();

    /// Sets the page up afresh, with its questions answered, as for Show me.
    void beginRecording();
    void end();

    /// As it was last on screen. None while there is nothing to lose.
    std::optional<Take> work() const;

signals:
    void toggled();
    void kept(const neuronlab::Take& take);

    /// Something else has taken the page's place, with this work neither kept nor given up.
    void interrupted(const neuronlab::Take& take);

private:
    void begin(Page page, bool records);
    void startRecorder();
    void followTutor();
    void showMoves();
    void take();

    Session& session_;
    Tutor& tutor_;
    LivePage& live_;
    PagePtr page_; ///< What stands in for the lesson's page.
    Scene seen_;   ///< That page as it was last on screen.
    std::unique_ptr<SolutionRecorder> recorder_;
    std::vector<std::string> recorded_;
    Label* heading_;
    Paragraph* advice_;
    Paragraph* moves_;
    Paragraph* notice_;
    Button* keep_;
    Button* takeOwn_;
};

} // namespace neuronlab
