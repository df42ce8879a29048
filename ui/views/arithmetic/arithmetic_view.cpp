#include "ui/views/arithmetic/arithmetic_view.h"

#include "core/analysis/explanation/explanation.h"
#include "ui/style/text.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QClipboard>
#include <QGuiApplication>

namespace neuronlab {
namespace {

constexpr std::size_t inputsInABlur = 8;
constexpr std::size_t inputsAtRest = 200;

constexpr std::size_t mostParametersWritten = 130;

/// The opened neuron or, where the whole network would be too long, its leading output.
std::optional<NeuronId> onlyNeuron(const Frame& frame, bool blur) {
    const Network& network = frame.state.network;
    if (frame.opened || network.isOneNeuron() ||
        (!blur && network.parameters.size() <= mostParametersWritten)) {
        return frame.opened;
    }
    return NeuronId{network.layers.size() - 1,
                    network.outputs() > 1 && !blur ? frame.shownRow.predicted : 0};
}

/// "y₇ (class 6)": outputs are counted from 1, whatever their classes are called.
QString nameWithClass(const Frame& frame, NeuronId id) {
    const Network& network = frame.state.network;
    QString name = qt(neuronName(network, id));
    if (frame.examples->classifies() && network.outputs() > 1 &&
        id.layer + 1 == network.layers.size()) {
        const QString called = qt(frame.examples->data->classes[id.index]);
        bool isNumber = false;
        called.toDouble(&isNumber);
        name += (isNumber ? ArithmeticView::tr(" (class %1)") : " (%1)").arg(called);
    }
    return name;
}

Explanation explanationOf(const Frame& frame, std::size_t mostInputs, bool blur,
                          bool hasError = true) {
    const Subject subject{frame.state, *frame.examples, frame.notation, mostInputs,
                          onlyNeuron(frame, blur)};
    if (frame.next && !frame.probing) {
        return explainStep(subject, *frame.next);
    }
    ShownRow shownRow = frame.shownRow;
    shownRow.targets.resize(hasError ? shownRow.targets.size() : 0);
    return explainAnswer(subject, shownRow);
}

} // namespace

ArithmeticView::ArithmeticView(Session& session)
    : View(tr("Next step"), session, Refresh::Reading), sheet_(new ArithmeticSheet),
      back_(new Button(tr("Next step"), tr("Stop trying inputs, and show the next step again."),
                       Button::Appearance::Small)) {
    auto* copy =
        new Button(tr("Copy"), tr("Copies this arithmetic as text."), Button::Appearance::Small);
    addTool(back_);
    addTool(copy);
    setBody(sheet_);
    back_->hide();
    copy->setVisible(allows(Control::Others));
    sheet_->setAccessibleName(tr("Arithmetic"));
    connect(back_, &Button::clicked, this, [&session] { session.setProbe(std::nullopt); });
    connect(copy, &Button::clicked, this, [this] {
        if (frame() != nullptr) {
            Explanation whole =
                explanationOf(*frame(), frame()->state.network.parameters.size(), false);
            whole.title = title().toStdString();
            QGuiApplication::clipboard()->setText(qt(whole.text()));
            Toast::say(*window(), tr("Copied the arithmetic as text."));
        }
    });
    connect(sheet_, &ArithmeticSheet::pointed, this,
            [&session](std::optional<std::size_t> parameter) { session.point({parameter}); });
}

ViewWords ArithmeticView::tabWords() {
    return {tr("Arithmetic"), tr("The coming step, worked out.")};
}

QString ArithmeticView::spoken(const Frame& /*frame*/) const {
    return title() + ".\n" + sheet_->shownText();
}

void ArithmeticView::present(const Frame& frame) {
    const Settings& settings = frame.state.settings;
    const bool blur = session().playback().isBlur();
    Explanation explanation = explanationOf(frame, blur ? inputsInABlur : inputsAtRest, blur,
                                            !session().viewRequest().answersOnly);
    const QString pattern = frame.probing && !session().viewRequest().answersOnly ? tr("Trying %1")
                            : frame.next ? tr("Next step: %1")
                                         : tr("How it answers %1");
    const std::optional<NeuronId> only = onlyNeuron(frame, blur);
    setTitle(pattern.arg(qt(explanation.title)) +
             (only ? tr(", at %1").arg(nameWithClass(frame, *only)) : ""));
    back_->setVisible(frame.probing && frame.next);

    const auto inputs = static_cast<int>(frame.examples->features.size());
    const bool round = frame.examples->data->isTruthTable && frame.state.network.isOneNeuron() &&
                       settings.rule != Rule::Gradient;
    const int lines = std::max(static_cast<int>(explanation.lines.size()),
                               inputs + (settings.update == Update::Sign ? 5 : 4));
    sheet_->setContent({std::move(explanation), frame.unfolded(), lines,
                        round && settings.batch == 1 ? std::max(36, 13 * inputs + 6) : 48});
}

void ArithmeticView::followHover() {
    sheet_->setLit(session().hover().parameter);
}

} // namespace neuronlab
