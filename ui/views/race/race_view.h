// The error curves of a race, on shared axes, each with its verdict.
#pragma once

#include "ui/views/view.h"

namespace neuronlab {

class Button;
class CurveChart;

class RaceView : public View {
    Q_OBJECT

public:
    explicit RaceView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

protected:
    void present(const Frame& frame) override;
    void followHover() override {}

private:
    CurveChart* chart_;
    CurveChart* rates_; ///< Shown where some lane's rate changes.
    Button* logarithmic_;
};

} // namespace neuronlab
