// One neuron: output = activation(combine(wᵢ × xᵢ) − threshold).
#pragma once

#include "core/model/activation.h"

#include <optional>
#include <span>

namespace neuronlab {

/// How a neuron joins its weighted inputs. And and Or take a term above zero as true.
enum class Combine { Sum, Product, Min, Max, And, Or };

/// A view of one neuron's part of a network.
struct Neuron {
    std::span<const double> weights;
    double threshold = 0;
    Combine combine = Combine::Sum;
    Activation activation = Activation::Step;
};

struct Response {
    double sum = 0;    ///< The joined terms, whichever way they are joined.
    double net = 0;    ///< sum − threshold
    double size = 0;   ///< How large the numbers were that went into `net`.
    double output = 0; ///< y
    bool tie = false;  ///< Exactly between the two classes.
    bool fires = false;
};

/// `shouldFire` is the row's class, where it has one: under Tie::Wrong a tie gives the other class.
Response respond(const Neuron& neuron, std::span<const double> inputs,
                 const Conventions& conventions, std::optional<bool> shouldFire = std::nullopt);

} // namespace neuronlab
