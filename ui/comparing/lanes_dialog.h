// The lanes of a race as a table: a line for each lane, and a column for each setting that is
// varied.
#pragma once

#include "core/analysis/frames/race_frame.h"
#include "core/training/setting_values.h"
#include "ui/dialogs/dialog.h"

#include <QPointer>

namespace neuronlab {

class ChoiceBox;

class LanesDialog : public Dialog {
    Q_OBJECT

public:
    LanesDialog(const RaceFrame& race, QWidget* parent);

    const std::vector<Changes>& lanes() const { return lanes_; }

    /// It stays open, and says why, unless every lane can be trained.
    void accept() override;

private:
    void build();
    QWidget* cellFor(std::size_t lane, const SettingValue& setting);
    void set(std::size_t lane, const std::string& name, const std::string& value);
    void listOtherSettings();
    void markFault();

    Setup setup_;
    SettingValues settings_; ///< The experiment's own, which an empty cell stands for.
    std::vector<Changes> lanes_;
    std::vector<std::string> columns_;
    QBoxLayout* place_;
    QWidget* table_ = nullptr;
    Button* add_;
    ChoiceBox* others_;
    QLabel* fault_;
    QPointer<QWidget> mark_; ///< Round the cell at fault.
};

} // namespace neuronlab
