// The error after each epoch.
#pragma once

#include "ui/views/view.h"

namespace neuronlab {

class Button;
class CurveChart;

class ErrorView : public View {
    Q_OBJECT

public:
    explicit ErrorView(ViewHost& host);

    static ViewWords tabWords();
    void takeAfter(const View& other) override;
    QString spoken(const Frame& frame) const override;

protected:
    void present(const Frame& frame) override;
    void followHover() override {}

private:
    CurveChart* chart_;
    Button* logarithmic_;
    Button* best_ = nullptr;
    std::vector<EpochRecord> ghost_;
    QString ghostName_;
};

} // namespace neuronlab
