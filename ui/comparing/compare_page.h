// Asks what to vary, above the race that answers it.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/teaching/lab/view_kind.h"

#include <QWidget>

#include <vector>

class QBoxLayout;

namespace neuronlab {

class Button;
class RacePage;
class Session;

class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Session& session);

    /// Of the views on screen, those to present.
    std::vector<ViewKind> leadingViews() const;

    /// Opens the rate finder if it is among these, and otherwise closes it.
    void bringForward(const std::vector<ViewKind>& viewKinds);

private:
    void addTopics(QBoxLayout& row);
    void addRace();
    void editLanes();
    void follow();

    Session& session_;
    std::vector<Button*> topics_;
    Button* finder_;
    Button* edit_;
    RacePage* race_ = nullptr;                 ///< Made for the first race.
    std::shared_ptr<const RaceCourse> course_; ///< The topics were last enabled for it.
};

} // namespace neuronlab
