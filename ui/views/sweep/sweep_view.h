// Many runs at once: over rates, rate and momentum, or hidden sizes, and over seeds.
#pragma once

#include "ui/session/sweeper.h"
#include "ui/views/sweep/sweep_painter.h"
#include "ui/views/view.h"

namespace neuronlab {

class Button;
class ChoiceBox;
class KeyArea;

class SweepView : public View {
    Q_OBJECT

public:
    explicit SweepView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    void takeAfter(const View& other) override;
    QString spoken(const Frame& frame) const override;

    const Sweeper& sweeper() const { return sweeper_; }
    bool isBusy() const override { return sweeper_.isRunning(); }
    void cancel() { sweeper_.cancel(); }
    SweepConclusion conclusion() const;
    const std::vector<QRectF>& places() const { return places_; }

protected:
    void present(const Frame& frame) override;
    void followHover() override {}
    void paintBody(QPainter& painter) override;
    void hideEvent(QHideEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void addControls();
    void addKeys();
    void movePointed(QPoint by);
    void openPointed();
    QString readout() const;
    std::optional<SweepPlan> wantedPlan() const;
    void plan();
    void showProgress();
    void paintWords(QPainter& painter, const QRectF& area) const;

    Sweeper sweeper_;
    SweepTopic topic_ = SweepTopic::Time;
    std::vector<Button*> tabs_;
    ChoiceBox* seeds_;
    Button* run_;
    KeyArea* keys_ = nullptr;
    std::shared_ptr<const RaceCourse> course_; ///< What the plan was made for,
    std::vector<double> rates_;                ///< with these.
    bool resumes_ = false;                     ///< It was cut short by being hidden.
    bool hasNewLook_ = false;                  ///< The plan was made for another.
    std::shared_ptr<const DataFacts> facts_;   ///< Those that the conclusion was last drawn with.
    std::vector<QRectF> places_;
    std::optional<std::size_t> pointed_;
};

} // namespace neuronlab
