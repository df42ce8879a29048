#include "core/model/activation.h"

#include "core/model/elementary.h"

namespace neuronlab {

double activate(Activation activation, double net) {
    switch (activation) {
    case Activation::Step:
        return net >= 0 ? 1 : 0;
    case Activation::Sigmoid:
        return sigmoid(net);
    case Activation::Tanh:
        return hyperbolicTangent(net);
    case Activation::Linear:
        return net;
    case Activation::Relu:
        return net > 0 ? net : 0;
    case Activation::Softmax:
        return 1;
    }
    return net;
}

double slope(Activation activation, double output) {
    switch (activation) {
    case Activation::Step:
        return 0;
    case Activation::Sigmoid:
    case Activation::Softmax:
        return output * (1 - output);
    case Activation::Tanh:
        return 1 - output * output;
    case Activation::Linear:
        return 1;
    case Activation::Relu:
        return output > 0 ? 1 : 0;
    }
    return 0;
}

Cut cutOf(Activation activation, Coding outputs) {
    constexpr double atanhOfHalf = 0.54930614433405485;
    const double middle = outputs == Coding::Binary ? 0.5 : 0;
    switch (activation) {
    case Activation::Step:
        return {0, middle};
    case Activation::Sigmoid:
    case Activation::Softmax:
        return {0, 0.5};
    case Activation::Tanh:
        return {middle == 0 ? 0 : atanhOfHalf, middle};
    case Activation::Linear:
        return {middle, middle};
    case Activation::Relu:
        return {0.5, 0.5};
    }
    return {};
}

} // namespace neuronlab
