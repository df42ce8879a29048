#include "ui/pages/sights.h"

#include "ui/views/arithmetic/arithmetic_view.h"
#include "ui/views/biology/biology_view.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/views/confusion_view.h"
#include "ui/views/error_view.h"
#include "ui/views/gallery_view.h"
#include "ui/views/hidden_view.h"
#include "ui/views/images_view.h"
#include "ui/views/lanes_view.h"
#include "ui/views/network/network_view.h"
#include "ui/views/neuron/neuron_view.h"
#include "ui/views/pad_view.h"
#include "ui/views/practice_view.h"
#include "ui/views/proof_view.h"
#include "ui/views/race_view.h"
#include "ui/views/rows/rows_view.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/views/weights/weights_view.h"

#include <QCoreApplication>

namespace neuronlab {
namespace {

struct Kind {
    SightWords words;
    View* (*make)(Session&);
};

template <class Made>
Kind kind(const QString& name, const QString& idea) {
    return {{name, idea}, [](Session& session) -> View* { return new Made(session); }};
}

class Kinds {
    Q_DECLARE_TR_FUNCTIONS(Sights)

public:
    static Kind of(Sight sight) {
        switch (sight) {
        case Sight::Network:
            return kind<NetworkView>(tr("Network"), tr("All the neurons and their wires."));
        case Sight::Neuron:
            return kind<NeuronView>(tr("Neuron"), tr("One neuron, with all its numbers."));
        case Sight::Biology:
            return kind<BiologyView>(tr("Biological"), tr("The nerve cell that it is a model of."));
        case Sight::Weights:
            return kind<WeightsView>(
                tr("Weight space"), tr("Learning as a search: the error over two of the weights."));
        case Sight::Proof:
            return kind<ProofView>(
                tr("Separable?"),
                tr("Whether one neuron can learn these classes at all, with the proof."));
        case Sight::Gallery:
            return kind<GalleryView>(tr("All 16 gates"),
                                     tr("Every Boolean function of two inputs."));
        case Sight::Images:
            return kind<ImagesView>(tr("Weight images"), tr("What each neuron looks for."));
        case Sight::Pad:
            return kind<PadView>(tr("Draw"), tr("Draw a digit, and see the outputs respond."));
        case Sight::Boundary:
            return kind<BoundaryView>(tr("Boundary"),
                                      tr("The answer for every input, among the rows."));
        case Sight::HiddenRows:
            return kind<HiddenView>(tr("Hidden space"),
                                    tr("The rows as a hidden layer sees them."));
        case Sight::Rows:
            return kind<RowsView>(tr("Rows"), tr("Each row, and the answer to it."));
        case Sight::Confusion:
            return kind<ConfusionView>(tr("Confusion"), tr("Which classes are taken for which."));
        case Sight::Arithmetic:
            return kind<ArithmeticView>(tr("Arithmetic"), tr("The coming step, worked out."));
        case Sight::Practice:
            return kind<PracticeView>(tr("Practise"),
                                      tr("Hides the coming step, for you to work it out."));
        case Sight::Error:
            return kind<ErrorView>(tr("Error"), tr("How the error has changed over the epochs."));
        case Sight::Race:
            return kind<RaceView>(tr("Race"), tr("The error at each rate."));
        case Sight::Lanes:
            return kind<LanesView>(tr("Each rate's boundary"), tr("Where each run stands."));
        case Sight::Sweep:
            break;
        }
        return kind<SweepView>(tr("Sweep"), tr("How long training takes, over many rates."));
    }
};

} // namespace

SightWords wordsAbout(Sight sight) {
    return Kinds::of(sight).words;
}

View* makeView(Sight sight, Session& session) {
    return Kinds::of(sight).make(session);
}

} // namespace neuronlab
