// Asks what an animation shows and how long it lasts, and then writes it.
#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/export/animation.h"

#include <QPointer>

namespace neuronlab {

class ChoiceBox;
class NumberField;
class Session;

class AnimationDialog : public Dialog {
    Q_OBJECT

public:
    /// `views` are those on screen, and `name` is suggested for the file.
    static void offer(QWidget* window, const Session& session, std::vector<View*> views,
                      const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    AnimationDialog(QWidget* window, const Session& session, const std::vector<View*>& views,
                    QString name);
    void chooseFile();

    QString name_;
    AnimationPlan plan_;
    FigureOptions options_;
    std::vector<QPointer<View>> views_;
    std::vector<FigureLayout> layouts_; ///< For each entry of `subject_`.
    ChoiceBox* subject_;
    ChoiceBox* end_;
    NumberField* seconds_;
    ChoiceBox* format_;
};

} // namespace neuronlab
