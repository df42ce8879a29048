#include "ui/shell/settings_panel.h"

#include "ui/shell/data_form.h"
#include "ui/shell/model_form.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace neuronlab {
namespace {

bool haveSameSettings(const Frame& a, const Frame& b) {
    return a.examples == b.examples && a.facts == b.facts && a.seed == b.seed &&
           a.notation == b.notation && a.state.settings == b.state.settings &&
           a.state.choices == b.state.choices && a.state.network.layers == b.state.network.layers;
}

} // namespace

SettingsPanel::SettingsPanel(Session& session, Opener& opener)
    : View({}, session), form_(new Form(session)) {
    setAccessibleName(tr("Settings"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    addDataSettings(*form_, session, opener);
    addModelSettings(*form_, session);

    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->addWidget(form_);
    column->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(sheet);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBody(scroller);
    followTheme(this, [this, column] {
        const Theme& t = theme();
        column->setContentsMargins(t.px(8), 0, t.px(8), 0);
        setFixedWidth(t.px(210));
    });
}

void SettingsPanel::present(const Frame& frame) {
    if (shown_ == nullptr || !haveSameSettings(*shown_, frame)) {
        shown_ = this->frame();
        form_->present(frame);
    }
}

} // namespace neuronlab
