#include "ui/settings/data_form.h"

#include "core/analysis/frames/frame.h"
#include "core/analysis/separability/data_facts.h"
#include "core/base/translation.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"
#include "core/io/source.h"
#include "core/training/setting_values.h"
#include "ui/documents/opener.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QLabel>
#include <QRegularExpression>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(DataForm)
};

const Table& tableOf(const Frame& frame) {
    return *frame.examples->data->table;
}

void addSourceList(Form& form, Opener& opener) {
    auto* box = new ChoiceBox;
    setNameAndTip(box, Texts::tr("Data"), Texts::tr("The rows that the neuron learns from."));
    std::optional<BuiltIn::Kind> kind;
    for (const BuiltIn& builtIn : builtIns()) {
        if (std::exchange(kind, builtIn.kind).value_or(builtIn.kind) != builtIn.kind) {
            box->insertSeparator(box->count());
        }
        box->addItem(qt(builtIn.title.translated()), qt(builtIn.name));
    }
    box->insertSeparator(box->count());
    box->addItem(Texts::tr("Type an exercise…"));
    box->addItem(Texts::tr("Draw your own"));
    box->addItem(Texts::tr("Open a file…"));
    const int openItem = box->count() - 1;

    // The list shows the data that are open, whatever was picked: the choice may be refused.
    const auto shown = std::make_shared<int>(0);
    QObject::connect(box, &QComboBox::activated, box, [=, &opener](int index) {
        box->setCurrentIndex(*shown);
        if (index == openItem) {
            opener.askForFile();
        } else if (index == openItem - 1) {
            opener.openBlank();
        } else if (index == openItem - 2) {
            opener.askForExercise();
        } else if (index < openItem && index != *shown) {
            opener.openBuiltIn(box->itemData(index).toString().toStdString());
        }
    });
    form.add({}, box, [=](const Frame& frame) {
        const Table& table = tableOf(frame);
        box->removeItem(openItem + 1);
        if (table.builtIn.empty()) {
            box->addItem(qt(table.title));
        }
        *shown = table.builtIn.empty() ? openItem + 1 : box->findData(qt(table.builtIn));
        box->setCurrentIndex(*shown);
    });
}

QString summaryOf(const Frame& frame) {
    const Examples& examples = *frame.examples;
    const std::size_t rows = examples.data->rows();
    const std::size_t inputs = examples.features.size();
    QStringList parts{qt(trn("%n row", "%n rows", rows)), qt(trn("%n input", "%n inputs", inputs))};
    if (!examples.heldOut.empty()) {
        parts << qt(trn("%n held out", "%n held out", examples.heldOut.size()));
    }
    if (examples.scale != Scale::None) {
        parts << (examples.data->table->image ? Texts::tr("scaled to 1")
                                              : qt(scaleText(examples.scale)));
    }
    const Answer separable = frame.facts ? frame.facts->training.separable : Answer::Undecided;
    if (separable != Answer::Undecided) {
        parts << (separable == Answer::Yes ? Texts::tr("separable") : Texts::tr("not separable"));
    }
    // A line never ends between a number and its noun.
    static const QRegularExpression withinChinese(R"((?<=\p{Han})(?=\p{Han}))");
    return parts.replaceInStrings(" ", "\u00a0")
        .replaceInStrings(withinChinese, "\u2060")
        .join(qt(tr(", ")));
}

void addSummary(Form& form) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    followTheme(label, [label] {
        label->setFont(theme().font(Type::Caption));
        label->setStyleSheet("color: " + theme().quiet.name());
    });
    form.add({}, label, [label](const Frame& frame) {
        const Dataset& data = *frame.examples->data;
        QStringList about;
        std::ranges::transform(data.notes, std::back_inserter(about), qt);
        if (!data.table->credit.empty()) {
            about << qt(data.table->credit);
        }
        label->setText(summaryOf(frame));
        label->setToolTip(about.isEmpty() ? "" : tip(about.join('\n')));
    });
}

} // namespace

DatasetPtr resampled(const Dataset& data, const Sampling& sampling) {
    return select(
        openSource(qt(data.table->builtIn), {sampling.rows, sampling.noise, sampling.seed}),
        data.selection);
}

void addDataSettings(Form& form, Session& session, Opener& opener) {
    form.addHeading(Texts::tr("Data"));
    addSourceList(form, opener);
    addSummary(form);

    const auto isGenerated = [](const Frame& f) { return tableOf(f).sampling.has_value(); };
    const auto changed = [&session](auto part, auto value) -> Edit {
        const DatasetPtr& data = session.rows()->data;
        if (!data->table->sampling) {
            return data;
        }
        Sampling sampling = *data->table->sampling;
        sampling.*part = value;
        return resampled(*data, sampling);
    };
    Form& pair = form.addPair(isGenerated);
    pair.addNumber(
        {Texts::tr("Points"), Texts::tr("How many rows are generated.")},
        {.allowed = {minSampledRows, maxSampledRows}, .whole = true, .step = 10},
        [](const Frame& f) { return static_cast<double>(tableOf(f).sampling->rows); },
        [=](double rows) { return changed(&Sampling::rows, static_cast<std::size_t>(rows)); });
    pair.addNumber(
        {Texts::tr("Noise"),
         Texts::tr("How far the points stray from their pattern, from 0 to 1.")},
        {.allowed = {0, 1}, .step = 0.05},
        [](const Frame& f) { return tableOf(f).sampling->noise; },
        [=](double noise) { return changed(&Sampling::noise, noise); });

    auto* columns = new Button(Texts::tr("Columns and classes…"),
                               Texts::tr("Choose the target, the classes and the inputs."),
                               Button::Appearance::Link);
    QObject::connect(columns, &Button::clicked, &opener, &Opener::askForColumns);
    form.add({.matters =
                  [](const Frame& f) {
                      return tableOf(f).builtIn.empty() || !tableOf(f).credit.empty();
                  }},
             columns);
}

} // namespace neuronlab
