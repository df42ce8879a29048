// The error after each epoch.
#pragma once

#include "core/teaching/lab/look.h"
#include "core/training/setting_values.h"
#include "ui/views/view.h"

namespace neuronlab {

class Button;
class CurveChart;

/// On the same rows, and by the same loss. A pinned curve lasts while this holds.
bool haveComparableErrors(const State& one, const State& other);

class ErrorView : public View {
    Q_OBJECT

public:
    explicit ErrorView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

protected:
    void present(const Frame& frame) override;
    void followHover() override {}

private:
    void setPinned(bool pinned);
    void pin(const Frame& frame, PinnedCurve curve);
    bool hasPinFor(const Frame& frame) const;
    std::string pinnedName(const Frame& frame) const;

    CurveChart* chart_;
    Button* logarithmic_;
    Button* best_ = nullptr;
    Button* pin_;

    struct Pinned {
        State state;       ///< For its rows and its loss.
        PinnedCurve curve; ///< With a name, it was pinned on a run that is no longer at hand.
        SettingValues values;
        std::vector<double> start;
    };
    std::optional<Pinned> pinned_;
};

} // namespace neuronlab
