#include "ui/views/proof_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/separability/contradiction.h"
#include "core/analysis/separability/data_facts.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/key_area.h"

#include <QScrollBar>
#include <QTextBrowser>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

constexpr std::size_t mostListed = 12;

/// Every text that goes in is escaped here.
class Page {
public:
    void heading(const QString& text, const QColor& colour) {
        html += QString("<h3 style='color:%1'>%2</h3>").arg(colour.name(), text.toHtmlEscaped());
    }
    void paragraph(const QString& text) {
        html += "<p style='margin:6px 0'>" + text.toHtmlEscaped() + "</p>";
    }
    void aside(const QString& text) {
        html += QString("<p style='margin:10px 0; color:%1'>%2</p>")
                    .arg(theme().quiet.name(), text.toHtmlEscaped());
    }
    void formula(const QString& text) {
        html += QString("<p style='margin:4px 0 4px 18px; font-weight:600; color:%1'>%2</p>")
                    .arg(theme().accent.name(), text.toHtmlEscaped());
    }

    QString html;
};

template <class Items, class Text>
QString listed(const Items& items, const QString& between, Text textOf) {
    QStringList parts;
    for (std::size_t i = 0; i < std::min(items.size(), mostListed); ++i) {
        parts << textOf(i);
    }
    return parts.join(between) + (items.size() > mostListed ? between + "…" : "");
}

void writeSeparable(Page& page, const Frame& frame) {
    const DataFacts& facts = *frame.facts;
    const std::vector<double>& parameters = facts.training.parameters;
    page.heading(ProofView::tr("Separable: a %1 parts the classes.")
                     .arg(qt(boundaryNoun(frame.examples->features.size()))),
                 theme().success);
    page.paragraph(ProofView::tr("This step neuron was checked on every training row:"));
    page.formula(listed(parameters, qt(numberSeparator()) + " ", [&](std::size_t i) {
        const double value = i + 1 == parameters.size()
                                 ? shownThreshold(parameters[i], frame.notation)
                                 : parameters[i];
        return qt(frame.nameOf(i)) + " = " + shownNumber(value);
    }));
    if (!facts.bound) {
        return;
    }
    if (frame.whyNoMistakeBound) {
        page.aside(sentences({ProofView::tr("There is no bound on the mistakes here."),
                              qt(*frame.whyNoMistakeBound)}));
        return;
    }
    page.paragraph(ProofView::tr("So the perceptron rule must stop. With the longest row R and the "
                                 "widest margin γ, it makes at most"));
    page.formula(ProofView::tr("(R ÷ γ)² = (%1 ÷ %2)² ≈ %3 mistakes. This run has made %4.")
                     .arg(shownNumber(facts.bound->radius, 4), shownNumber(facts.bound->margin, 4),
                          shownNumber(std::floor(facts.bound->mistakes * (1 + 1e-9))),
                          shownCount(frame.state.updates)));
}

void writeInseparable(Page& page, const Frame& frame) {
    const Examples& examples = *frame.examples;
    const Overlap& overlap = frame.facts->training.overlap;
    page.heading(ProofView::tr("Not separable: no %1 parts the classes.")
                     .arg(qt(boundaryNoun(examples.features.size()))),
                 theme().wrong);
    if (const auto proof = contradictionIn(overlap, examples, frame.notation,
                                           frame.state.settings.conventions.tie)) {
        page.paragraph(ProofView::tr("To be right, a neuron would have to meet all of these:"));
        for (const Contradiction::Demand& demand : proof->demands) {
            page.formula(ProofView::tr("Row %1:   %2").arg(demand.row + 1).arg(qt(demand.text)));
        }
        page.paragraph(qt(proof->conclusion));
    }
    const auto mixture = [](const std::vector<WeightedRow>& rows) {
        return listed(rows, " + ", [&](std::size_t i) {
            return ProofView::tr("%1 × row %2")
                .arg(briefNumber(rows[i].weight))
                .arg(rows[i].row + 1);
        });
    };
    page.paragraph(ProofView::tr("One point lies between rows that must rest, and also between "
                                 "rows that must fire. It cannot be on both sides:"));
    page.formula(mixture(overlap.resting) + "  =  " + mixture(overlap.firing));
}

} // namespace

ProofView::ProofView(ViewHost& host)
    : View(tr("Separable?"), host, Refresh::Reading), page_(new QTextBrowser),
      use_(new Button(tr("Use these weights"),
                      tr("Gives the neuron the weights that separate the classes."),
                      Button::Appearance::Small)) {
    setNameAndTip(page_, tr("Separability"),
                  tr("One neuron can learn two classes only if something flat lies between them."));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    page_->setFocusPolicy(Qt::NoFocus);
    page_->setAcceptDrops(false);
    connect(use_, &Button::clicked, this, &ProofView::useTheLine);
    addTool(use_);
    setBody(page_);
    auto* keys = new KeyArea(this, tr("Lines of the proof"), tr("↑ ↓ scroll"),
                             KeyArea::Arrows::UpAndDown, [this] { return text(); });
    connect(keys, &KeyArea::moved, this, [bar = page_->verticalScrollBar()](QPoint by) {
        bar->setValue(bar->value() - 2 * by.y() * bar->singleStep());
    });
    followTheme(this, [this] { presentAgain(); });
}

ViewWords ProofView::tabWords() {
    return {tr("Separable?"),
            tr("Whether one neuron can learn these classes at all, with the proof.")};
}

QString ProofView::spoken(const Frame& /*frame*/) const {
    return text();
}

QString ProofView::text() const {
    return page_->toPlainText();
}

void ProofView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.proof = visible;
}

void ProofView::useTheLine() {
    const State& state = frame()->state;
    Parameters line{0, frame()->facts->training.parameters};
    line.values.back() -=
        cutOf(state.network.neuron().activation, state.settings.conventions.outputs).net;
    host().act(Remedy{tr("Use the separating weights").toStdString(), line, false, {Combine::Sum}});
}

void ProofView::present(const Frame& frame) {
    const bool applies = frame.facts != nullptr && frame.state.network.isOneNeuron();
    const Answer answer = applies ? frame.facts->training.separable : Answer::Undecided;
    Page page;
    if (answer == Answer::Yes) {
        writeSeparable(page, frame);
    } else if (answer == Answer::No) {
        writeInseparable(page, frame);
    } else {
        page.heading(applies ? tr("Undecided.") : tr("Working it out…"), theme().quiet);
        page.paragraph(applies ? tr("No answer could be found and verified in the time allowed. "
                                    "Fewer inputs or rows would help.")
                               : "");
    }
    use_->setVisible(answer == Answer::Yes);
    const QFont font = theme().font(std::clamp(std::min(width() / 44.0, height() / 23.5),
                                               13 * theme().zoom, 26 * theme().zoom));
    if (std::exchange(html_, page.html) != page.html || page_->document()->defaultFont() != font) {
        const int scrolled = page_->verticalScrollBar()->value();
        page_->document()->setDefaultFont(font);
        page_->document()->setDocumentMargin(theme().px(8));
        page_->setHtml(html_);
        page_->verticalScrollBar()->setValue(scrolled);
    }
}

void ProofView::resizeEvent(QResizeEvent* /*event*/) {
    presentAgain();
}

} // namespace neuronlab
