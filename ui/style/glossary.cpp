#include "ui/style/glossary.h"

#include "ui/style/text.h"

#include <QCollator>

#include <algorithm>
#include <array>

namespace neuronlab {
namespace {

struct Entry {
    LaterText name;
    LaterText meaning;
};

constexpr auto entries = std::to_array<Entry>({
    {trLater("Activation"),
     trLater("The rule that turns a neuron's sum, less its threshold, into its output. A "
             "step jumps from resting to firing. Sigmoid and tanh rise smoothly, and linear "
             "passes the number on.")},
    {trLater("Adam"),
     trLater("An optimiser with momentum, which also gives each weight a step size of its own. "
             "AdaGrad and RMSProp do the second without the first.")},
    {trLater("Axon"), trLater("The long fibre that carries a nerve cell's signal away to "
                              "other cells. In the model, it is the output.")},
    {trLater("Backpropagation"),
     trLater("How a network finds the slope for every weight. The error at the output is "
             "passed back along the wires, and each neuron gets a share of the blame, δ, "
             "according to its weights.")},
    {trLater("Baseline"),
     trLater("The score of always answering the commonest class, or the mean. A model has "
             "learned something only if it beats this.")},
    {trLater("Batch"), trLater("The rows that one step learns from together. Each asks for "
                               "its own change, and the step makes them all at once.")},
    {trLater("Bias"),
     trLater("The threshold with its sign reversed, added to the sum. “The sum reaches 0.5” "
             "and “the sum plus a bias of −0.5 reaches 0” say the same.")},
    {trLater("Boundary"),
     trLater("Where the answer changes from one class to another. For one neuron with two "
             "inputs, it is the straight line w₁x₁ + w₂x₂ = θ.")},
    {trLater("Chain rule"),
     trLater("Slopes multiply along a chain. If the sum moves 2 times as far as a weight, and the "
             "loss 3 times as far as the sum, the loss moves 6 times as far as the weight.")},
    {trLater("Cross-entropy"),
     trLater("A loss for classes. It is near 0 for a row that is answered rightly and surely, 0.69 "
             "for a toss of a coin, and grows without limit for one that is surely wrong.")},
    {trLater("Delta"),
     trLater("Written δ: how much the loss falls as one neuron's sum grows. Some books give it the "
             "other sign. The delta rule changes each weight by rate × δ × its input.")},
    {trLater("Feature vector"),
     trLater("The list of numbers that describes one thing to the model, such as a penguin's bill "
             "length and flipper length. Each number is a feature, and becomes an input.")},
    {trLater("Generalise"), trLater("To do well on rows that were never trained on.")},
    {trLater("Gradient"),
     trLater("The list of the loss's slopes, one for each weight. On a map of the weights it "
             "points the steepest way uphill.")},
    {trLater("Hypothesis space"),
     trLater("All the rules that a model could stand for, one for each choice of its "
             "weights. Learning searches it, and can find nothing outside it.")},
    {trLater("Label"), trLater("The class that a row is said to have, and so its target.")},
    {trLater("Layer"), trLater("Neurons that stand side by side, and all take the same inputs.")},
    {trLater("Noise"), trLater("Chance errors in data: a measurement that is a little off, "
                               "or a label that is wrong.")},
    {trLater("Penalty"),
     trLater("A cost for large weights, added to the loss. It pulls every weight towards 0, "
             "so that only those that earn their size keep it.")},
    {trLater("Tangent"),
     trLater("The straight line that touches a curve at one point and runs the same way. Its "
             "slope is the curve's slope there.")},
    {trLater("Class"),
     trLater("One of the kinds that rows are sorted into, such as a species. One neuron "
             "tells two classes apart: it fires for one and rests for the other.")},
    {trLater("Converge"),
     trLater("To settle, so that more training changes little or nothing. The perceptron "
             "rule has converged when a whole epoch passes with no mistake.")},
    {trLater("Dendrite"), trLater("A branch on which a nerve cell receives signals from "
                                  "other cells. In the model, it is an input's wire.")},
    {trLater("Diverge"),
     trLater("To get ever worse. With too large a rate, each step overshoots by more than "
             "the last, and the loss grows without limit.")},
    {trLater("Epoch"), trLater("One turn for every training row. With four rows and one "
                               "row a step, an epoch is four steps.")},
    {trLater("Error"), trLater("The target minus the output. Its sign says which way the "
                               "output should move, and its size says how far.")},
    {trLater("Final test"),
     trLater("The half of the held-out rows that no choice is made by. It gives an honest "
             "score for whatever was chosen.")},
    {trLater("Fire"), trLater("A neuron fires when its sum reaches its threshold, and "
                              "gives its high output, 1. Otherwise it rests.")},
    {trLater("Gate"),
     trLater("A rule whose inputs and output are each true or false, such as AND or OR; also "
             "called a Boolean function. Its truth table has a row for every case.")},
    {trLater("Gradient descent"),
     trLater("Learning by walking downhill. Each step moves every weight a little against "
             "its slope, so that the loss falls.")},
    {trLater("Hebb's rule"),
     trLater("Add each row's inputs, times its target and the rate, to the weights, whether the "
             "answer was right or not. Connections that are active together grow stronger.")},
    {trLater("Held out"),
     trLater("Rows that are kept out of training and used only as a test. They show how well "
             "the model does on rows that it has never seen.")},
    {trLater("Hidden layer"),
     trLater("Neurons between the inputs and the output. They describe each row anew, so "
             "that the output can part classes that no straight line could.")},
    {trLater("Input"), trLater("One of the numbers that go into a neuron, written x₁, x₂ "
                               "and so on: a measurement, or another neuron's output.")},
    {trLater("Loss"),
     trLater("One number for how far the outputs are from the targets, such as half the "
             "squared error, averaged over the rows. Lower is better. Unlike a count of "
             "wrong rows, it notices small gains.")},
    {trLater("Memorising"),
     trLater("Learning the training rows' accidents instead of the pattern behind them; also "
             "called overfitting. The training loss goes on falling while the validation loss "
             "rises.")},
    {trLater("Momentum"),
     trLater("Keeping a share of the last step's change in the next, as a rolling ball keeps "
             "its speed. It hurries along gentle slopes, and can overshoot.")},
    {trLater("Network"),
     trLater("Neurons in layers, where the outputs of one layer are the inputs of the next.")},
    {trLater("Neuron"),
     trLater("A small calculator, modelled on a nerve cell. It multiplies each input by a "
             "weight, adds the products, and compares the sum with a threshold.")},
    {trLater("Optimiser"), trLater("The rule that turns the slopes into a step, such as "
                                   "plain descent, momentum or Adam.")},
    {trLater("Output"), trLater("The number that a neuron gives, written y. The last "
                                "layer's output is the model's answer.")},
    {trLater("Perceptron rule"),
     trLater("After a wrong answer, change each weight by rate × error × its input, and move "
             "the threshold the other way. After a right answer, change nothing.")},
    {trLater("Phase"), trLater("One part of a step: pick a row, sum, compare, update. A "
                               "network with a hidden layer also has a backward phase.")},
    {trLater("Pocket"),
     trLater("A copy of the best weights so far, kept while the perceptron rule goes on. It "
             "gives a useful answer when the classes are not separable.")},
    {trLater("Precision and recall"),
     trLater("Precision is the share of the rows answered as a class that really are it. "
             "Recall is the share of that class's rows that were found.")},
    {trLater("R²"), trLater("The share of the targets' variance that a fit explains. 1 is "
                            "perfect, and 0 is no better than answering the mean.")},
    {trLater("Rate"),
     trLater("The learning rate: the number that every change to a weight is multiplied by. "
             "Too small is slow, and too large can overshoot.")},
    {trLater("ReLU"),
     trLater("An activation that passes a number above 0 on as it is, and gives 0 for any other. "
             "A leaky ReLU gives 0.01 times that number instead, so it always has a slope.")},
    {trLater("RMSE"),
     trLater("The root of the mean squared error: a typical miss, in the target's own units.")},
    {trLater("Row"), trLater("One example: its inputs, and the target that goes with them. "
                             "It is a line in the table and a point in the plot.")},
    {trLater("Scaling"),
     trLater("Shifting and stretching each input to a similar size, so that a column in "
             "grams does not drown a column in metres.")},
    {trLater("Schedule"),
     trLater("A plan for lowering the rate as training goes on. Long steps cover ground "
             "early, and short ones settle at the end.")},
    {trLater("Seed"), trLater("The number that fixes all the random choices, such as the "
                              "starting weights. The same seed gives the same run.")},
    {trLater("Separable"),
     trLater("Two classes are separable if a straight line, or with more inputs a flat plane, has "
             "one on each side. Only then can one summing neuron get every row right.")},
    {trLater("Sigmoid"),
     trLater("An activation shaped like a stretched S, which rises smoothly from 0 to 1. "
             "Tanh has the same shape, from −1 to 1.")},
    {trLater("Slope"),
     trLater("How much one number changes for a small nudge to another, divided by that nudge. "
             "Mostly it is the loss, as one weight is nudged. A step "
             "activation is flat on both sides of its jump, so it gives no slope to follow.")},
    {trLater("Soma"),
     trLater("A nerve cell's body, where the incoming signals add up. In the model, it is "
             "the sum and its comparison with the threshold.")},
    {trLater("Step"),
     trLater("One round of learning: take a row or a batch, work out the answer, and update the "
             "weights. The activation that jumps at the threshold is called a step too.")},
    {trLater("Sum"), trLater("Each input times its weight, all added up: w₁x₁ + w₂x₂ + …. "
                             "Its sign in the diagram is Σ.")},
    {trLater("Sweep"), trLater("Many runs that differ in one setting, such as the rate, to "
                               "show which value works best.")},
    {trLater("Synapse"),
     trLater("The junction where one nerve cell passes a signal to another. It can excite or "
             "inhibit, and learning changes its strength. In the model, it is a weight.")},
    {trLater("Target"),
     trLater("The right answer for a row: the output that the model should give.")},
    {trLater("Threshold"),
     trLater("The level that the sum must reach for the neuron to fire, written θ. Raising "
             "it makes the neuron harder to fire.")},
    {trLater("Tie"),
     trLater("A sum that equals the threshold exactly. With ≥ the neuron fires, and with > "
             "it rests. Textbooks differ, so this is a setting.")},
    {trLater("Training rows"),
     trLater("The rows that the model learns from. They are only a sample of all possible "
             "cases, so they must be well chosen.")},
    {trLater("Update"),
     trLater("A change to the weights and the threshold, made by the learning rule.")},
    {trLater("Validation"),
     trLater("The half of the held-out rows that choices are made by, such as when to stop "
             "and how many neurons to use.")},
    {trLater("Weight"),
     trLater("How much an input counts, written w₁, w₂ and so on. A positive weight lets its "
             "input push towards firing, and a negative one towards resting. All that a "
             "neuron learns is in its weights and threshold.")},
    {trLater("Weight space"),
     trLater("A map on which each point is one choice of weights. Learning is a path across "
             "it, in search of a point with little error.")},
    {trLater("XOR"),
     trLater("The gate that fires when exactly one of its two inputs is true. It is not "
             "separable, so one summing neuron cannot learn it, but a small network can.")},
});

bool isFormOf(const QString& phrase, const QString& name) {
    static const QStringList endings{"", "s", "e", "es", "ed", "ing", "y", "ies"};
    const QString stem = name.endsWith('e') || name.endsWith('y') ? name.chopped(1) : name;
    return phrase.startsWith(stem, Qt::CaseInsensitive) &&
           endings.contains(phrase.mid(stem.size()));
}

} // namespace

std::vector<Term> glossary() {
    std::vector<Term> terms;
    terms.reserve(entries.size());
    for (const Entry& entry : entries) {
        terms.push_back({qt(entry.name.translated()), qt(entry.meaning.translated())});
    }
    std::ranges::sort(terms, QCollator(), &Term::name);
    return terms;
}

QString termFor(const QString& phrase) {
    const QString spaced = QString(phrase).replace('-', ' '); // As a link has it.
    for (const QString& sought : {phrase, spaced, spaced.section(' ', -1)}) {
        LaterText longest;
        for (const Entry& entry : entries) {
            if (entry.name.english().size() > longest.english().size() &&
                (isFormOf(sought, qt(entry.name.english())) ||
                 isFormOf(sought, qt(entry.name.translated())))) {
                longest = entry.name;
            }
        }
        if (!longest.empty()) {
            return qt(longest.translated());
        }
    }
    return {};
}

} // namespace neuronlab
