#include "ui/settings/settings_panel.h"

#include "ui/settings/data_form.h"
#include "ui/settings/model_form.h"
#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace neuronlab {
namespace {

bool haveSameLanes(const Frame& a, const Frame& b) {
    return a.race && b.race ? std::ranges::equal(a.race->lanes, b.race->lanes, {}, &Lane::changes,
                                                 &Lane::changes)
                            : !a.race && !b.race;
}

bool haveSameSettings(const Frame& a, const Frame& b) {
    return haveSameLanes(a, b) && a.examples == b.examples && a.facts == b.facts &&
           a.seed == b.seed && a.notation == b.notation &&
           a.experiment.writing == b.experiment.writing && a.state.settings == b.state.settings &&
           a.state.choices == b.state.choices && a.state.network.layers == b.state.network.layers;
}

/// As much of a frame as the settings show. It takes no training and no scoring.
FramePtr outlineOf(const Session& session) {
    const Experiment& experiment = session.experiment();
    Frame frame{.experiment = {.writing = experiment.writing},
                .examples = session.rows(),
                .seed = experiment.setup.seed,
                .notation = experiment.notation,
                .state = {.network = experiment.setup.network,
                          .choices = experiment.setup.choices,
                          .examples = session.rows()}};
    State& state = frame.state;
    const std::int64_t step = session.snapshot().step;
    for (const auto& [when, edit] : experiment.edits) {
        if (when <= step) {
            applyEdit(edit, state.network, state.choices);
        }
    }
    state.settings = resolve(state.choices, state.network, *state.examples, 0);
    return std::make_shared<const Frame>(std::move(frame));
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
    // What is slow to show must be open to change, so the settings do not wait for their frame.
    connect(&session, &Session::delayChanged, this, [this, &session] {
        if (session.delay() &&
            (session.frame() == nullptr || session.frame()->experiment != session.experiment())) {
            showSettingsOf(outlineOf(session));
        }
    });
}

void SettingsPanel::present(const Frame& /*frame*/) {
    showSettingsOf(frame());
}

void SettingsPanel::showSettingsOf(const FramePtr& frame) {
    if (shown_ == nullptr || !haveSameSettings(*shown_, *frame)) {
        shown_ = frame;
        form_->present(*frame);
    }
}

} // namespace neuronlab
