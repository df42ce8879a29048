#include "ui/pages/view_factory.h"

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
    ViewWords words;
    View* (*make)(Session&);
};

template <class Made>
Kind kind(const QString& name, const QString& idea) {
    return {{name, idea}, [](Session& session) -> View* { return new Made(session); }};
}

class Kinds {
    Q_DECLARE_TR_FUNCTIONS(ViewKinds)

public:
    static Kind of(ViewKind viewKind) {
        switch (viewKind) {
        case ViewKind::Network:
            return kind<NetworkView>(tr("Network"), tr("All the neurons and their wires."));
        case ViewKind::Neuron:
            return kind<NeuronView>(tr("Neuron"), tr("One neuron, with all its numbers."));
        case ViewKind::Biology:
            return kind<BiologyView>(tr("Biological"), tr("The nerve cell that it is a model of."));
        case ViewKind::Weights:
            return kind<WeightsView>(
                tr("Weight space"), tr("Learning as a search: the error over two of the weights."));
        case ViewKind::Proof:
            return kind<ProofView>(
                tr("Separable?"),
                tr("Whether one neuron can learn these classes at all, with the proof."));
        case ViewKind::Gallery:
            return kind<GalleryView>(tr("All 16 gates"),
                                     tr("Every Boolean function of two inputs."));
        case ViewKind::Images:
            return kind<ImagesView>(tr("Weight images"), tr("What each neuron looks for."));
        case ViewKind::Pad:
            return kind<PadView>(tr("Draw"), tr("Draw a digit, and see the outputs respond."));
        case ViewKind::Boundary:
            return kind<BoundaryView>(tr("Boundary"),
                                      tr("The answer for every input, among the rows."));
        case ViewKind::HiddenRows:
            return kind<HiddenView>(tr("Hidden space"),
                                    tr("The rows as a hidden layer sees them."));
        case ViewKind::Rows:
            return kind<RowsView>(tr("Rows"), tr("Each row, and the answer to it."));
        case ViewKind::Confusion:
            return kind<ConfusionView>(tr("Confusion"), tr("Which classes are taken for which."));
        case ViewKind::Arithmetic:
            return kind<ArithmeticView>(tr("Arithmetic"), tr("The coming step, worked out."));
        case ViewKind::Practice:
            return kind<PracticeView>(tr("Practise"),
                                      tr("Hides the coming step, for you to work it out."));
        case ViewKind::Error:
            return kind<ErrorView>(tr("Error"), tr("How the error has changed over the epochs."));
        case ViewKind::Race:
            return kind<RaceView>(tr("Race"), tr("The error at each rate."));
        case ViewKind::Lanes:
            return kind<LanesView>(tr("Each rate's boundary"), tr("Where each run stands."));
        case ViewKind::Sweep:
            break;
        }
        return kind<SweepView>(tr("Sweep"), tr("How long training takes, over many rates."));
    }
};

} // namespace

ViewWords wordsAbout(ViewKind viewKind) {
    return Kinds::of(viewKind).words;
}

View* makeView(ViewKind viewKind, Session& session) {
    return Kinds::of(viewKind).make(session);
}

} // namespace neuronlab
