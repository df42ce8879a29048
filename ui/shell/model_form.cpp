#include "ui/shell/model_form.h"

#include "ui/shell/data_form.h"
#include "ui/widgets/button.h"

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(ModelForm)
};

constexpr double mostCount = 1e15;

const Settings& settingsOf(const Frame& frame) {
    return frame.state.settings;
}

const Layer& outputOf(const Frame& frame) {
    return frame.state.network.layers.back();
}

bool classifies(const Frame& frame) {
    return frame.examples->classifies();
}

bool descends(const Frame& frame) {
    return settingsOf(frame).rule == Rule::Gradient;
}

void addNeuron(Form& form) {
    form.addHeading(Texts::tr("Neuron"));
    Form& pair = form.addPair();
    pair.addChoice<Combine>(
        {Texts::tr("Joins by"),
         Texts::tr("How the weighted inputs become one number. Only a sum can learn.")},
        [](const Frame& f) { return outputOf(f).combine; });
    pair.addChoice<Activation>(
        {Texts::tr("Activation"),
         Texts::tr("What turns that number, less the threshold, into the output.")},
        [](const Frame& f) { return outputOf(f).activation; });
}

/// 0 for one row, 1 for a batch, 2 for all rows.
int batchKind(const Frame& frame) {
    const std::size_t batch = frame.state.choices.batch;
    return batch == 1 ? 0 : batch == allRows ? 2 : 1;
}

void addLearning(Form& form, Session& session) {
    form.addHeading(Texts::tr("Learning"));
    form.addChoice<Rule>(
        {Texts::tr("Rule"),
         Texts::tr("The perceptron rule corrects mistakes; the pocket also keeps its best "
                   "weights. Hebb adds up the rows. The delta rule goes downhill on the loss.")},
        [](const Frame& f) { return settingsOf(f).rule; });
    form.addList({Texts::tr("Each step uses"),
                  Texts::tr("How many rows are looked at before the weights change.")},
                 {Texts::tr("One row"), Texts::tr("A batch of rows"), Texts::tr("All rows")},
                 batchKind, [&session](int kind) -> Edit {
                     const std::size_t rows = session.experiment().setup.examples->training.size();
                     return Batch{kind == 0 ? 1 : kind == 2 ? allRows : rows > 20 ? 10 : 2};
                 });
    form.addNumber(
        {Texts::tr("Rows in a batch"), Texts::tr("The last batch of an epoch takes what is left."),
         [](const Frame& f) { return batchKind(f) == 1; }},
        {.allowed = {1, 1e6}, .whole = true, .step = 1},
        [](const Frame& f) { return static_cast<double>(f.state.choices.batch); },
        [](double rows) { return Batch{static_cast<std::size_t>(rows)}; });
    form.addChoice<Order>(
        {Texts::tr("Rows come"), Texts::tr("An epoch uses every training row once, in this order."),
         [](const Frame& f) { return settingsOf(f).batch < f.examples->training.size(); }},
        [](const Frame& f) { return settingsOf(f).order; });

    const auto addStart = [&](const QString& text, const QString& idea, void (*start)(Session&)) {
        auto* button = new Button(text, idea, Button::Look::Link);
        QObject::connect(button, &Button::clicked, &session, [&session, start] { start(session); });
        form.add({}, button);
    };
    addStart(Texts::tr("New random start"), Texts::tr("Restarts from other small random weights."),
             drawNewStart);
    addStart(Texts::tr("Start from zero"),
             Texts::tr("Restarts with the weights at 0, as many textbooks do."), startFromZero);
}

void addConventions(Form& form) {
    form.addChoice<Notation>(
        {Texts::tr("Written with a"),
         Texts::tr("Some books compare the sum with a threshold. Others add a bias and "
                   "compare with 0. The neuron is the same.")},
        [](const Frame& f) { return f.notation; });
    form.addChoice<Thresholds>(
        {Texts::tr("The threshold or bias"),
         Texts::tr("It can learn, as the weight of a constant input, or stay as you set it.")},
        [](const Frame& f) { return settingsOf(f).thresholds; });
    form.addChoice<Tie>(
        {Texts::tr("A sum exactly at it"), Texts::tr("What the neuron does on a tie."), classifies},
        [](const Frame& f) { return settingsOf(f).conventions.tie; });
    form.addChoice<Logic>({Texts::tr("Two-valued inputs are"),
                           Texts::tr("The numbers that stand for false and true."),
                           [](const Frame& f) {
                               return std::ranges::any_of(f.examples->features,
                                                          &Feature::twoValued);
                           }},
                          [](const Frame& f) { return f.examples->preparation.logic; });
    form.addChoice<Coding>({Texts::tr("Outputs are"),
                            Texts::tr("The numbers that stand for resting and firing."),
                            classifies},
                           [](const Frame& f) { return settingsOf(f).conventions.outputs; });
    form.addChoice<Update>(
        {Texts::tr("A mistake adds"),
         Texts::tr("With outputs of −1 and +1, target − y is ±2. Some books use only its sign."),
         [](const Frame& f) {
             return settingsOf(f).correctsMistakes() &&
                    settingsOf(f).conventions.outputs == Coding::Bipolar;
         }},
        [](const Frame& f) { return settingsOf(f).update; });
    form.addChoice<Arithmetic>(
        {Texts::tr("Arithmetic"),
         Texts::tr("On paper 0.3 − 0.1 is 0.2. In a program it is a hair less, which "
                   "can decide a tie the other way."),
         classifies},
        [](const Frame& f) { return settingsOf(f).conventions.arithmetic; });
}

void addRareSettings(Form& form, Session& session) {
    form.addChoice<Loss>(
        {Texts::tr("Loss"),
         Texts::tr("Squared is ½ (target − y)². Cross-entropy keeps a confidently wrong "
                   "sigmoid learning."),
         [](const Frame& f) {
             return descends(f) && outputOf(f).activation == Activation::Sigmoid;
         }},
        [](const Frame& f) { return settingsOf(f).loss; });
    form.addChoice<Gradient>({Texts::tr("A batch's changes join as"),
                              Texts::tr("A sum makes the step larger with the batch."),
                              [](const Frame& f) { return settingsOf(f).batch > 1; }},
                             [](const Frame& f) { return settingsOf(f).gradient; });
    form.addChoice<Scale>(
        {Texts::tr("Scaling of the inputs"),
         Texts::tr("Standardising gives each input a mean of 0 and a deviation of 1 over the "
                   "training rows, so that one rate suits them all.")},
        [](const Frame& f) { return f.examples->scale; });
    form.addNumber(
        {Texts::tr("Share of rows held out"),
         Texts::tr("They are never trained on, so they test what was learned.")},
        {.allowed = {0, 0.9}, .step = 0.05},
        [](const Frame& f) { return f.examples->heldOutShare; },
        [](double share) { return HeldOut{share}; });
    form.addChoice<Stopping>(
        {Texts::tr("Training stops"),
         Texts::tr("It has settled when it has converged, is cycling or has stalled.")},
        [](const Frame& f) { return settingsOf(f).stopping; });
    form.addNumber(
        {Texts::tr("Limit, in epochs"), Texts::tr("Training stops here at the latest."),
         [](const Frame& f) { return settingsOf(f).epochs != unlimited; }},
        {.allowed = {0, mostCount}, .whole = true},
        [](const Frame& f) { return static_cast<double>(settingsOf(f).epochs); },
        [](double epochs) { return EpochLimit{static_cast<std::int64_t>(epochs)}; });
    form.addNumber(
        {Texts::tr("Goal for the loss"), Texts::tr("Below this, training has converged."),
         [](const Frame& f) { return descends(f) && settingsOf(f).stopping == Stopping::Auto; }},
        {.allowed = {0, 1e300}}, [](const Frame& f) { return settingsOf(f).goal; },
        [](double goal) { return Goal{goal}; });

    const NumberField::Rules seeds{.allowed = {0, mostCount}, .whole = true, .step = 1};
    Form& pair = form.addPair();
    pair.addNumber(
        {Texts::tr("Seed"),
         Texts::tr(
             "Draws the starting weights and the shuffles. The same seed gives the same run.")},
        seeds, [](const Frame& f) { return static_cast<double>(f.seed); },
        [](double seed) { return Seed{static_cast<std::uint64_t>(seed)}; });
    pair.addNumber(
        {Texts::tr("Data seed"),
         Texts::tr("Draws generated points, and picks the rows to hold out."),
         [](const Frame& f) {
             return f.examples->data->table->sampling || !f.examples->heldOut.empty();
         }},
        seeds, [](const Frame& f) { return static_cast<double>(f.examples->preparation.seed); },
        [&session](double value) -> Edit {
            const auto seed = static_cast<std::uint64_t>(value);
            const Dataset& data = *session.experiment().setup.examples->data;
            if (const std::optional<Sampling>& old = data.table->sampling) {
                return resampled(data, {old->rows, old->noise, seed});
            }
            return DataSeed{seed};
        });
}

} // namespace

void addModelSettings(Form& form, Session& session) {
    addNeuron(form);
    addLearning(form, session);
    addConventions(form.addFold(Texts::tr("Textbook conventions"),
                                Texts::tr("Books differ. Match yours here.")));
    addRareSettings(form.addFold(Texts::tr("More settings"),
                                 Texts::tr("Scaling, held-out rows, limits and seeds.")),
                    session);
}

void drawNewStart(Session& session) {
    session.edit(Seed{session.experiment().setup.seed + 1}, Texts::tr("New random start"));
}

void startFromZero(Session& session) {
    const Network& start = session.experiment().setup.network;
    Parameters zeros{0, std::vector<double>(start.parameters.size())};
    if (session.frame() != nullptr &&
        settingsOf(*session.frame()).thresholds == Thresholds::Fixed) {
        for (const NeuronId id : start.neurons()) {
            zeros.values[start.thresholdIndex(id)] = start.neuron(id).threshold;
        }
    }
    session.take({Texts::tr("Start from zero").toStdString(), zeros, true});
}

} // namespace neuronlab
