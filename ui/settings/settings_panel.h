// The panel of settings at the side of the window.
#pragma once

#include "ui/session/session.h"
#include "ui/views/view.h"

namespace neuronlab {

class Form;
class Opener;

class SettingsPanel : public View {
    Q_OBJECT

public:
    SettingsPanel(Session& session, Opener& opener);

protected:
    void present(const Frame& frame) override;
    void followHover() override {}

private:
    void showSettingsOf(const FramePtr& frame);

    Form* form_;
    FramePtr shown_;
};

} // namespace neuronlab
