#include "ui/views/biology/biology_words.h"

#include <QCoreApplication>

namespace neuronlab {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(BiologyView)

public:
    QString inCell;
    QString inModel;
    QString teaching;

    static Words of(CellPart part, Notation notation = Notation::Threshold) {
        switch (part) {
        case CellPart::Dendrites:
            return {tr("Dendrites"), tr("Inputs"),
                    tr("Dendrites collect signals from other cells, as the inputs do.")};
        case CellPart::Synapses:
            return {tr("Synapses"), tr("Weights"),
                    tr("Like a weight, a synapse excites (+) or inhibits (−), much or little.")};
        case CellPart::Soma:
            return {tr("Soma"),
                    notation == Notation::Bias ? tr("Sum and bias") : tr("Sum and threshold"),
                    tr("The soma sums its signals, and fires at the dashed threshold.")};
        case CellPart::Axon:
            return {tr("Axon"), tr("Output"),
                    tr("The axon carries the answer to other cells, as the output does.")};
        }
        return {};
    }
};

} // namespace

QString nameInCell(CellPart part) {
    return Words::of(part).inCell;
}

QString nameInModel(CellPart part, Notation notation) {
    return Words::of(part, notation).inModel;
}

QString teachingOf(CellPart part) {
    return Words::of(part).teaching;
}

} // namespace neuronlab
