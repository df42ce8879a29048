#include "ui/settings/model_form.h"

#include "core/analysis/frames/frame.h"
#include "core/training/settings/learning_settings.h"
#include "ui/settings/data_form.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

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

bool descends(const Frame& frame) {
    return settingsOf(frame).rule == Rule::Gradient;
}

bool hasHiddenLayers(const Frame& frame) {
    return frame.state.network.hasHiddenLayers();
}

template <class Setting>
void addSetting(Form& form, const Setting& setting) {
    using Kind = typename Setting::Kind;
    using Value = typename Setting::Value;

    Form::Setting shown{
        qt(setting.label.translated()), qt(setting.idea.translated()), {}, controlFor(Kind{})};
    if (setting.matters != nullptr) {
        shown.matters = [matters = setting.matters](const Frame& f) {
            return matters({settingsOf(f), f.state.network, *f.examples});
        };
    }
    const auto read = [&setting](const Frame& f) { return setting.inForceIn(settingsOf(f)); };
    if constexpr (std::is_enum_v<Kind>) {
        form.addChoice<Kind>(shown, read);
    } else {
        constexpr bool whole = std::is_integral_v<Value>;
        form.addNumber(
            shown,
            {.allowed = {0, std::min(setting.most, whole ? mostCount : 1e300)},
             .whole = whole,
             .step = setting.most < 1 ? 0.05 : 0},
            [read](const Frame& f) { return static_cast<double>(read(f)); },
            [](double value) { return Kind{static_cast<Value>(value)}; });
    }
}

void addGroup(Form& form, SettingGroup group) {
    Form* openPair = nullptr;
    forEachLearningSetting([&](const auto& setting) {
        if (setting.group == group) {
            Form& line = !setting.isShort ? form : openPair != nullptr ? *openPair : form.addPair();
            openPair = setting.isShort && openPair == nullptr ? &line : nullptr;
            addSetting(line, setting);
        }
    });
}

void addModel(Form& form, Session& session) {
    form.addHeading(Texts::tr("Model"));
    Form& layers = form.addPair();
    QStringList counts{Texts::tr("None")};
    for (std::size_t count = 1; count <= maxHiddenLayers; ++count) {
        counts << QString::number(count);
    }
    layers.addList(
        {Texts::tr("Hidden layers"),
         Texts::tr("Layers of neurons between the inputs and the "
                   "output. With them, a boundary can bend."),
         {},
         Control::HiddenLayers},
        counts, [](const Frame& f) { return static_cast<int>(f.state.network.layers.size()) - 1; },
        [&session](int count) -> Edit {
            std::vector<std::size_t> sizes = hiddenSizesOf(session.experiment().setup.network);
            sizes.resize(count, sizes.empty() ? usualHiddenSize : sizes.back());
            return Hidden{sizes};
        });
    layers.addList(
        {Texts::tr("Activation"),
         Texts::tr("The hidden neurons' activation. Steps are for wiring by hand: no rule can "
                   "train them."),
         hasHiddenLayers},
        wordsFor(Activation{}).first(static_cast<int>(Activation::Softmax)),
        [](const Frame& f) { return static_cast<int>(f.state.network.layers.front().activation); },
        [](int kind) -> Edit { return HiddenActivation{static_cast<Activation>(kind)}; });
    Form& output = form.addPair();
    output.addChoice<Combine>(
        {Texts::tr("Joins by"),
         Texts::tr("How the weighted inputs become one number. Only a sum can learn."),
         [](const Frame& f) { return f.state.network.isOneNeuron(); }, Control::Combine},
        [](const Frame& f) { return outputOf(f).combine; });
    const QString idea = Texts::tr("What turns the sum, less the threshold, into the output.");
    for (const bool lone : {true, false}) {
        output.addChoice<Activation>(
            {lone ? Texts::tr("Activation") : Texts::tr("Output activation"), idea,
             [lone](const Frame& f) { return f.state.network.isOneNeuron() == lone; },
             Control::Activation},
            [](const Frame& f) { return outputOf(f).activation; });
    }
}

void addDerivedInputs(Form& form, Session& session) {
    Form* line = nullptr;
    for (const Derived derived : {Derived::FirstSquared, Derived::SecondSquared, Derived::Product,
                                  Derived::FirstSine, Derived::SecondSine}) {
        if (derived == Derived::FirstSquared || derived == Derived::FirstSine) {
            line = &form.addPair();
        }
        auto* chip =
            new Button(qt(labelOf(derived)), Texts::tr("Gives the model this as one more input."),
                       Button::Appearance::Chip);
        chip->setCheckable(true);
        chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QObject::connect(chip, &Button::clicked, &session, [&session, derived](bool on) {
            std::vector<Derived> all = session.experiment().setup.examples->preparation.derived;
            std::erase(all, derived);
            all.resize(all.size() + (on ? 1 : 0), derived);
            session.edit(DerivedInputs{all}, Texts::tr("Change the derived inputs"));
        });
        line->add({.matters =
                       [derived](const Frame& f) {
                           return f.examples->ownInputs() > 1 || !usesSecondInput(derived);
                       }},
                  chip, [chip, derived](const Frame& f) {
                      chip->setChecked(
                          std::ranges::count(f.examples->preparation.derived, derived) > 0);
                  });
    }
}

/// 0 for one row, 1 for a batch, 2 for all rows.
int batchKind(const Frame& frame) {
    const std::size_t batch = frame.state.choices.batch;
    return batch == 1 ? 0 : batch == allRows ? 2 : 1;
}

void addLearning(Form& form, Session& session) {
    form.addHeading(Texts::tr("Learning"));
    auto* how = new Label({}, Type::Body, &Theme::ink);
    form.add({.matters = hasHiddenLayers}, how, [how](const Frame& f) {
        how->setText(f.state.network.layers.front().activation == Activation::Step
                         ? Texts::tr("None: wire it by hand")
                         : Texts::tr("By backpropagation"));
    });
    addGroup(form, SettingGroup::Rule);
    form.addList({Texts::tr("Each step uses"),
                  Texts::tr("How many rows are looked at before the weights change."),
                  {},
                  Control::BatchSize},
                 {Texts::tr("One row"), Texts::tr("A batch of rows"), Texts::tr("All rows")},
                 batchKind, [&session](int kind) -> Edit {
                     const std::size_t rows = session.rows()->training.size();
                     return Batch{kind == 0 ? 1 : kind == 2 ? allRows : rows > 20 ? 10 : 2};
                 });
    form.addNumber(
        {Texts::tr("Rows in a batch"), Texts::tr("The last batch of an epoch takes what is left."),
         [](const Frame& f) { return batchKind(f) == 1; }, Control::BatchSize},
        {.allowed = {1, 1e6}, .whole = true, .step = 1},
        [](const Frame& f) { return static_cast<double>(f.state.choices.batch); },
        [](double rows) { return Batch{static_cast<std::size_t>(rows)}; });
    addGroup(form, SettingGroup::Order);

    const auto addStart = [&](const QString& text, const QString& idea, Control control,
                              const std::function<void()>& start) {
        auto* button = new Button(text, idea, Button::Appearance::Link);
        QObject::connect(button, &Button::clicked, &session, start);
        form.add({.control = control}, button);
    };
    addStart(Texts::tr("New random start"), Texts::tr("Restarts from other small random weights."),
             Control::NewStart, [&session] { session.drawNewStart(); });
    addStart(Texts::tr("Start from zero"),
             Texts::tr("Restarts with the weights at 0, as many textbooks do."), Control::ZeroStart,
             [&session] { session.act(ZeroStart{}); });
}

void addConventions(Form& form) {
    form.addChoice<Notation>(
        {Texts::tr("Written with a"),
         Texts::tr("Some books compare the sum with a threshold. Others add a bias and "
                   "compare with 0. The neuron is the same."),
         {},
         Control::Notation},
        [](const Frame& f) { return f.notation; });
    addGroup(form, SettingGroup::Threshold);
    form.addChoice<Logic>({Texts::tr("Two-valued inputs are"),
                           Texts::tr("The numbers that stand for false and true."),
                           [](const Frame& f) {
                               return std::ranges::any_of(f.examples->features,
                                                          &Feature::twoValued);
                           }},
                          [](const Frame& f) { return f.examples->preparation.logic; });
    addGroup(form, SettingGroup::Outputs);
}

void addRareSettings(Form& form, Session& session) {
    addGroup(form, SettingGroup::Loss);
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
    addGroup(form, SettingGroup::Stopping);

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
            const Dataset& data = *session.rows()->data;
            if (const std::optional<Sampling>& old = data.table->sampling) {
                return resampled(data, {old->rows, old->noise, seed});
            }
            return DataSeed{seed};
        });
}

} // namespace

void addModelSettings(Form& form, Session& session) {
    addModel(form, session);
    addLearning(form, session);
    addDerivedInputs(
        form.addFold(Texts::tr("Derived inputs"),
                     Texts::tr("Squares, a product and sines let one neuron draw a curve.")),
        session);
    addGroup(form.addFold(Texts::tr("Momentum, penalties"),
                          Texts::tr("Ways to speed the descent, and to keep it from memorising."),
                          descends),
             SettingGroup::Descent);
    addConventions(form.addFold(Texts::tr("Textbook conventions"),
                                Texts::tr("Books differ. Match yours here.")));
    addRareSettings(form.addFold(Texts::tr("More settings"),
                                 Texts::tr("Scaling, held-out rows, limits and seeds.")),
                    session);
}

} // namespace neuronlab
