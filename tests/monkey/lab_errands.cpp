// Errands on one's own experiment: the chain rule, typed exercises, races, remedies and languages.
#include "core/analysis/frames/frame.h"
#include "core/base/translation.h"
#include "tests/monkey/answers.h"
#include "tests/monkey/errands.h"
#include "tests/monkey/habits.h"
#include "tests/monkey/words.h"
#include "ui/comparing/compare_page.h"
#include "ui/status/message_strip.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/views/curves/rate_view.h"
#include "ui/views/network/network_view.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/widgets/number_field.h"
#include "ui/window/language_menu.h"

#include <QAbstractButton>
#include <QComboBox>

namespace neuronlab {
namespace {

using namespace steps;

Step::Act inFrame(const std::function<bool(const Frame&)>& holds) {
    return [holds](Seat& seat) {
        return seat.session().frame() != nullptr && holds(*seat.session().frame());
    };
}

Steps openSmallNetwork(Dice& dice) {
    std::string settings = dice.among({"hidden=2", "hidden=3,2", "hidden=1"});
    settings += dice.among({"", " hidden-activation=sigmoid", " hidden-activation=leaky-relu"});
    settings += " textbook=" + std::string(dice.among(namesOf(Textbook{})));
    settings += dice.among({"", "", " optimizer=adam", " momentum=0.5 l2=0.01", " digits=2"});
    return open("xor", settings, dice.between(0, 5));
}

Steps chainRule(Seat& seat) {
    return inTurn(
        {openSmallNetwork(seat.dice), click("Chain rule"), times(4, key(Qt::Key_PageDown)),
         outcome("weight followed",
                 inFrame([](const Frame& frame) { return frame.chain.has_value(); })),
         times(3, inTurn({choose("Written in"),
                          mischief(click("a weight", within<NetworkView>(is<NumberField>))),
                          mischief(times(3, key(Qt::Key_PageDown))), roam(15)}))});
}

Steps notations(Seat& seat) {
    const Steps unfold = doing("open the conventions", [](Seat& at) {
        return !at.all(called({"Textbook"})).empty() || at.press([](QWidget* widget) {
            return is<QAbstractButton>(widget) &&
                   captionOf(*widget).contains(said("Textbook conventions"));
        });
    });
    const Steps inMatrices = choose("Written in", static_cast<int>(Manner::Matrices));
    return inTurn({openSmallNetwork(seat.dice), unfold, choose("Textbook"), inMatrices,
                   outcome("step in matrices", inFrame([](const Frame& frame) {
                               return frame.experiment.writing.manner == Manner::Matrices;
                           })),
                   mischief(times(3, inTurn({choose("Textbook"), times(4, key(Qt::Key_PageDown)),
                                             roam(10)})))});
}

Steps typedExercise(Seat& seat) {
    Dice& dice = seat.dice;
    const int rows = dice.between(1, 3);
    const int inputs = dice.between(1, 3);
    const int hidden = dice.between(1, 3);
    const int outputs = dice.between(1, 2);
    const auto layer = [&](int number, QSize size) {
        const auto box = [number](const char* name) { return captioned(said(name).arg(number)); };
        return inTurn({type(box("Weights of layer %1"), anyMatrix(dice, size)),
                       type(box("Biases or thresholds of layer %1"), anyMatrix(dice, {1, 1}))});
    };
    const Steps setUp =
        inTurn({roam(dice.among({0, 0, 12})), click("Set it up"), optional(click("Drop them"))});
    const auto hasItsShape = [=](const Frame& frame) {
        return std::ssize(frame.state.network.parameters) ==
               (inputs + 1) * hidden + (hidden + 1) * outputs;
    };
    return inTurn({toTheLab(), pick("&Type an exercise…"), choose("Hidden layers", 1),
                   choose("A neuron's weights are", 0),
                   type(called({"Inputs"}), anyMatrix(dice, {inputs, rows})),
                   type(called({"Targets"}), anyMatrix(dice, {outputs, rows})),
                   layer(1, {inputs, hidden}), layer(2, {hidden, outputs}), setUp,
                   outcome("exercise typed", inFrame(hasItsShape)), roam(20),
                   pick("&Weights as matrices…"), layer(1, {inputs, hidden}), setUp, roam(15)});
}

Steps practice(Seat& seat) {
    const Steps question = doing("answer", [](Seat& at) { return answer(at, true); });
    return inTurn(
        {seat.dice.oneIn(2) ? openSmallNetwork(seat.dice) : open("and", ""), click("Practise"),
         question, optional(times(7, question)), click("Next step"),
         outcome("practice finished", [](Seat& at) { return at.diary.hasSeen("step practised"); }),
         roam(40)});
}

Steps otherViews(Seat& seat) {
    const auto showsSchedule = [](Seat& at) { return !at.all(is<RateView>).empty(); };
    const auto plot = [](int row) { return inTurn({choose("What is plotted", row), roam(6)}); };
    return inTurn({open("moons", "hidden=3,2 epochs=6 schedule=cosine warmup=2",
                        seat.dice.among<std::int64_t>({200, unlimited})),
                   plot(1), plot(2), outcome("rate plotted", showsSchedule), plot(3), plot(0),
                   optional(click("Go to best")), click("Hidden space"), roam(20)});
}

/// Every topic suits it, and its runs are short.
Steps toARace(Dice& dice) {
    return inTurn({open("iris", dice.among({"hidden=2 epochs=4", "hidden=2,2 epochs=3 batch=16"})),
                   key(Qt::CTRL | Qt::Key_2)});
}

Steps clickTopic(Topic topic) {
    return click("a topic", [topic](QWidget* widget) {
        return is<ComparePage>(widget->parentWidget()) &&
               captioned(qt(definitionOf(topic).label.translated()))(widget);
    });
}

Steps races(Seat& seat) {
    Steps all = toARace(seat.dice);
    for (int round = 0; round < 3; ++round) {
        const Topic topic = seat.dice.among(everyValue<Topic>);
        const auto isOn = [topic](const Frame& frame) {
            return frame.race && frame.race->topic == topic;
        };
        all = inTurn({all, clickTopic(topic),
                      outcome("race of " + std::string(definitionOf(topic).name), inFrame(isOn)),
                      key(Qt::Key_E), roam(10)});
    }
    return inTurn({all, doing("rest and compare", rest)});
}

Steps laneEditor(Seat& seat) {
    const auto isEdited = [](const Frame& frame) {
        return frame.race && frame.race->lanes.size() == 4;
    };
    return inTurn(
        {toARace(seat.dice), clickTopic(Topic::Optimizers), click("Edit lanes…"),
         click("Add a lane"), choose("Vary another setting"),
         mischief(
             times(seat.dice.between(0, 3),
                   inTurn({click("a list", is<QComboBox>),
                           doing("choose", [](Seat& at) { return at.chooseRow(); }), roam(4)}))),
         mischief(times(seat.dice.between(0, 1), doing("type text", typeText))), click("Race"),
         outcome("lanes edited", inFrame(isEdited)), roam(20), click("Find a rate"), roam(20)});
}

bool hasSweptSome(Seat& seat) {
    const std::vector<QWidget*> views = seat.all(is<SweepView>);
    return !views.empty() && !static_cast<SweepView*>(views.front())->sweeper().summaries().empty();
}

Steps sweep(Seat& seat) {
    const auto isUnderWay = [](Seat& at) {
        return hasSweptSome(at) || at.all(is<SweepView>).empty();
    };
    return inTurn({toARace(seat.dice), clickTopic(Topic::Rates), await("the sweep", isUnderWay),
                   outcome("sweep shown", hasSweptSome),
                   mischief(times(3, inTurn({click("a tool of the sweep",
                                                   within<SweepView>(is<QAbstractButton>)),
                                             roam(10), click("the sweep", is<SweepView>)})))});
}

Steps remedy(Seat& seat) {
    const auto [source, settings] = seat.dice.among<std::pair<const char*, const char*>>({
        {"xor", ""},
        {"xor", "hidden=4 rate=0.01 epochs=300"},
        {"and", "activation=linear rate=5"},
        {"and", "epochs=1"},
    });
    return inTurn(
        {open(source, settings, unlimited),
         await("the trials", [](Seat& at) { return at.session().isAtRest(); }),
         click("a remedy", within<MessageStrip>([](QWidget* widget) {
                   return is<QAbstractButton>(widget) &&
                          !called({"New here? Start the course", "Go on with the course"})(widget);
               })),
         outcome("remedy taken", [](Seat& at) { return at.session().undoStack().canUndo(); }),
         roam(25)});
}

Steps otherLanguage(Seat& seat) {
    QStringList others = languages();
    others.removeAll(qt(language()));
    const QString code = seat.dice.among(others);
    const auto chooseIt = [code](Seat& at) {
        auto* menu = at.window().findChild<LanguageMenu*>();
        emit menu->aboutToShow();
        const QList<QAction*> entries = menu->actions();
        return at.menu() != nullptr &&
               at.trigger(**std::ranges::find(entries, nameOfLanguage(code), &QAction::text));
    };
    return inTurn({doing("choose a language", chooseIt), optional(click("Don't save")),
                   outcome("language changed", [code](Seat&) { return qt(language()) == code; })});
}

} // namespace

std::vector<Errand> labErrands() {
    return {{"ChainRule", 8, chainRule},
            {"Notations", 6, notations},
            {"TypedExercise", 6, typedExercise},
            {"OtherViews", 4, otherViews},
            {"Practice", 6, practice},
            {"Races", 8, races},
            {"LaneEditor", 6, laneEditor},
            {"Sweep", 3, sweep},
            {"Remedy", 5, remedy},
            {"Language", 5, otherLanguage}};
}

} // namespace neuronlab
