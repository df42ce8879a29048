// Type a row in the file's own words and units, and see what the model answers.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/training/prediction.h"
#include "ui/dialogs/dialog.h"

namespace neuronlab {

class PredictDialog : public Dialog {
    Q_OBJECT

public:
    PredictDialog(const Frame& frame, QWidget* parent);

private:
    void predict();

    Predictor predictor_;
    std::vector<std::function<QString()>> cells_;
    QLabel* answer_ = nullptr;
};

} // namespace neuronlab
