#include "ui/views/arithmetic/arithmetic_view.h"

#include "core/analysis/explanation/explanation.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/widgets/button.h"
#include "ui/widgets/manner_box.h"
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
        name = (isNumber ? ArithmeticView::tr("%1 (class %2)") : "%1 (%2)").arg(name, called);
    }
    return name;
}

Explanation explanationOf(const Frame& frame, std::size_t mostInputs, bool blur,
                          bool hasError = true) {
    Subject subject = frame.subject(mostInputs);
    subject.only = onlyNeuron(frame, blur);
    if (frame.next && !frame.probing) {
        return explainStep(subject, *frame.next);
    }
    ShownRow shownRow = frame.shownRow;
    shownRow.targets.resize(hasError ? shownRow.targets.size() : 0);
    return explainAnswer(subject, shownRow);
}

} // namespace

ArithmeticView::ArithmeticView(ViewHost& host)
    : View(tr("Next step"), host, Refresh::Reading), sheet_(new ArithmeticSheet),
      back_(new Button(tr("Next step"), tr("Stop trying inputs, and show the next step again."),
                       Button::Appearance::Small)),
      manner_(
          new MannerBox([&host](Manner manner, const QString& what) { host.edit(manner, what); })) {
    auto* copy =
        new Button(tr("Copy"), tr("Copies this arithmetic as text."), Button::Appearance::Small);
    addTool(back_);
    addTool(manner_);
    manner_->hide();
    addTool(copy);
    setBody(sheet_);
    back_->hide();
    copy->setVisible(allows(Control::Others));
    sheet_->setAccessibleName(tr("Arithmetic"));
    connect(back_, &Button::clicked, this, [&host] { host.setProbe(std::nullopt); });
    connect(copy, &Button::clicked, this, [this] {
        if (frame() != nullptr) {
            Explanation whole =
                explanationOf(*frame(), frame()->state.network.parameters.size(), false);
            whole.title = title().toStdString();
            QGuiApplication::clipboard()->setText(qt(whole.text()));
            Toast::say(*window(), tr("Copied the arithmetic as text."));
        }
    });
    connect(&host, &ViewHost::paging, this, [this](bool onward, bool* taken) {
        *taken = *taken || (isVisible() && sheet_->turnPage(onward));
    });
    connect(sheet_, &ArithmeticSheet::pointed, this,
            [&host](std::optional<std::size_t> parameter) { host.point({parameter}); });
}

ViewWords ArithmeticView::tabWords() {
    return {tr("Arithmetic"), tr("The coming step, worked out.")};
}

QString ArithmeticView::spoken(const Frame& /*frame*/) const {
    return qt(withFullStop(title().toStdString())) + '\n' + sheet_->shownText();
}

void ArithmeticView::present(const Frame& frame) {
    const Settings& settings = frame.state.settings;
    const bool blur = host().isBlur();
    Explanation explanation = explanationOf(frame, blur ? inputsInABlur : inputsAtRest, blur,
                                            !host().viewRequest().answersOnly);
    const QString pattern = frame.probing && !host().viewRequest().answersOnly ? tr("Trying %1")
                            : frame.next                                       ? tr("Next step: %1")
                                         : tr("How it answers %1");
    const std::optional<NeuronId> only = onlyNeuron(frame, blur);
    const QString title = pattern.arg(qt(explanation.title));
    setTitle(only ? tr("%1, at %2").arg(title, nameWithClass(frame, *only)) : title);
    back_->setVisible(frame.probing && frame.next);
    offerManners();
    manner_->setCurrentIndex(static_cast<int>(frame.experiment.writing.manner));

    const auto inputs = static_cast<int>(frame.examples->features.size());
    const bool round = frame.examples->data->isTruthTable && frame.state.network.isOneNeuron() &&
                       settings.rule != Rule::Gradient;
    int written = 0;
    for (const Formula& line : explanation.lines) {
        std::size_t tallest = 1;
        for (const Span& span : line.spans()) {
            tallest = std::max(tallest, span.cells.size());
        }
        written += static_cast<int>(tallest);
    }
    const int lines = std::max(written, inputs + (settings.update == Update::Sign ? 5 : 4));
    sheet_->setContent({std::move(explanation), frame.unfolded(), lines,
                        round && settings.batch == 1 ? std::max(36, 13 * inputs + 6) : 48});
}

void ArithmeticView::offerManners() {
    manner_->setVisible(frame() != nullptr && width() > theme().px(520) &&
                        allows(Control::Notation) && !frame()->state.network.isOneNeuron() &&
                        hasChainRule(frame()->state));
}

void ArithmeticView::resizeEvent(QResizeEvent* /*event*/) {
    offerManners();
}

void ArithmeticView::followHover() {
    sheet_->setLit(host().hover().parameter);
}

} // namespace neuronlab
