#include "ui/settings/model_form.h"

#include "core/analysis/frames/frame.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"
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

SettingContext contextOf(const Frame& frame) {
    return {settingsOf(frame), frame.state.network, *frame.examples,
            frame.seed,        frame.notation,      frame.experiment.writing};
}

bool descends(const Frame& frame) {
    return settingsOf(frame).rule == Rule::Gradient;
}

bool hasHiddenLayers(const Frame& frame) {
    return frame.state.network.hasHiddenLayers();
}

template <class Setting>
Form::Setting shownAs(const Setting& setting) {
    Form::Setting shown{qt(setting.label.translated()),
                        qt(setting.idea.translated()),
                        {},
                        controlFor(typename Setting::Kind{}),
                        setting.key};
    if (shown.control == Control::NewStart) {
        shown.control = Control::Others; // A lesson has the button for it.
    }
    if (setting.matters != nullptr) {
        shown.matters = [matters = setting.matters](const Frame& f) {
            return matters(contextOf(f));
        };
    }
    return shown;
}

template <class Setting>
typename Setting::Value inForce(const Setting& setting, const Frame& frame) {
    if constexpr (requires { setting.chosen; }) {
        return setting.inForceIn(settingsOf(frame));
    } else {
        return setting.inForce(contextOf(frame));
    }
}

template <class Setting>
void addNumber(Form& form, const Setting& setting,
               const std::function<Edit(typename Setting::Value)>& editFor) {
    using Value = typename Setting::Value;
    constexpr bool whole = std::is_integral_v<Value>;
    form.addNumber(
        shownAs(setting),
        {.allowed = {static_cast<double>(setting.fewest),
                     std::min(setting.most, whole ? mostCount : 1e300)},
         .whole = whole,
         .step = setting.most < 1                                  ? 0.05
                 : std::is_unsigned_v<Value> || setting.most < 100 ? 1
                                                                   : 0},
        [&setting](const Frame& f) { return static_cast<double>(inForce(setting, f)); },
        [editFor](double value) { return editFor(static_cast<Value>(value)); });
}

/// A list for an enum, and a field for a number. Any other kind needs a widget of its own.
template <class Setting>
void addSetting(Form& form, const Setting& setting) {
    using Kind = typename Setting::Kind;
    if constexpr (std::is_enum_v<Kind>) {
        form.addChoice<Kind>(shownAs(setting),
                             [&setting](const Frame& f) { return inForce(setting, f); });
    } else if constexpr (std::is_arithmetic_v<typename Setting::Value>) {
        addNumber(form, setting, [](auto value) { return Kind{value}; });
    }
}

void addGroup(Form& form, SettingGroup group) {
    Form* openPair = nullptr;
    const auto add = [&](const auto& setting) {
        if (setting.group == group) {
            Form& line = !setting.isShort ? form : openPair != nullptr ? *openPair : form.addPair();
            openPair = setting.isShort && openPair == nullptr ? &line : nullptr;
            addSetting(line, setting);
        }
    };
    forEachSetupSetting(add);
    forEachLearningSetting(add);
}

void addModel(Form& form, Session& session) {
    form.addHeading(Texts::tr("Model"));
    Form& layers = form.addPair();
    layers.addList(
        shownAs(settingFor<Hidden>(setupSettings)), hiddenLayerCounts(),
        [](const Frame& f) { return static_cast<int>(f.state.network.layers.size()) - 1; },
        [&session](int count) -> Edit {
            std::vector<std::size_t> sizes = hiddenSizesOf(session.experiment().setup.network);
            sizes.resize(count, sizes.empty() ? usualHiddenSize : sizes.back());
            return Hidden{sizes};
        });
    static constexpr auto& hiddenKind = settingFor<HiddenActivation>(setupSettings);
    layers.addList(
        shownAs(hiddenKind), wordsFor(Activation{}).first(static_cast<int>(Activation::Softmax)),
        [](const Frame& f) { return static_cast<int>(inForce(hiddenKind, f)); },
        [](int kind) -> Edit { return HiddenActivation{static_cast<Activation>(kind)}; });

    static constexpr auto& outputKind = settingFor<Activation>(setupSettings);
    Form& output = form.addPair();
    addSetting(output, settingFor<Combine>(setupSettings));
    addSetting(output, outputKind);
    Form::Setting amongMany = shownAs(outputKind);
    amongMany.label = Texts::tr("Output activation");
    amongMany.matters = std::not_fn(amongMany.matters);
    output.addChoice<Activation>(amongMany, [](const Frame& f) { return inForce(outputKind, f); });
    addGroup(form, SettingGroup::Model);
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
                  Control::BatchSize,
                  settingFor<Batch>(learningSettings).key},
                 {Texts::tr("One row"), Texts::tr("A batch of rows"), Texts::tr("All rows")},
                 batchKind, [&session](int kind) -> Edit {
                     const std::size_t rows = session.rows()->training.size();
                     return Batch{kind == 0 ? 1 : kind == 2 ? allRows : rows > 20 ? 10 : 2};
                 });
    form.addNumber(
        {Texts::tr("Rows in a batch"), Texts::tr("The last batch of an epoch takes what is left."),
         [](const Frame& f) { return batchKind(f) == 1; }, Control::BatchSize,
         settingFor<Batch>(learningSettings).key},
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
    addSetting(form, settingFor<Textbook>(writingSettings));
    addSetting(form, notationSetting);
    addGroup(form, SettingGroup::Threshold);
    addGroup(form, SettingGroup::Outputs);
    addSetting(form, settingFor<DeltaSign>(writingSettings));
    Form::Setting manner = shownAs(settingFor<Manner>(writingSettings));
    manner.matters = descends;
    manner.control = Control::Others; // A lesson's views have the list themselves.
    form.addChoice<Manner>(manner, [](const Frame& f) { return f.experiment.writing.manner; });
    addSetting(form, settingFor<Digits>(writingSettings));
}

void addRareSettings(Form& form, Session& session) {
    addGroup(form, SettingGroup::Loss);
    addGroup(form, SettingGroup::Rows);
    addGroup(form, SettingGroup::Stopping);
    Form& pair = form.addPair();
    addSetting(pair, settingFor<Seed>(setupSettings));
    addNumber(pair, settingFor<DataSeed>(setupSettings), [&session](std::uint64_t seed) -> Edit {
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
    const Form::Setting derived = shownAs(settingFor<DerivedInputs>(setupSettings));
    addDerivedInputs(form.addFold(derived.label, derived.idea), session);
    Form& descent =
        form.addFold(Texts::tr("Optimiser, penalties"),
                     Texts::tr("Momentum and other ways to speed the descent, schedules for the "
                               "rate, and ways to keep it from memorising."),
                     descends);
    addGroup(descent, SettingGroup::Descent);
    addGroup(descent, SettingGroup::Schedule);
    addConventions(form.addFold(Texts::tr("Textbook conventions"),
                                Texts::tr("Books differ. Match yours here.")));
    addRareSettings(form.addFold(Texts::tr("More settings"),
                                 Texts::tr("Scaling, held-out rows, limits and seeds.")),
                    session);
}

} // namespace neuronlab
