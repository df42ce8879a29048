// The linear program that asks how near a hull comes to the origin. GLPK is used here only.
#pragma once

#include "core/analysis/separability/deadline.h"

#include <mutex>
#include <optional>
#include <span>
#include <vector>

struct glp_prob;

namespace neuronlab {

/// Minimises ‖Σ weight × point‖₁ over weights ≥ 0, where those of the counted points add up to 1.
/// A thread may have only one at a time, as it owns that thread's GLPK environment.
class HullProgram {
public:
    /// Right to about seven decimals only.
    struct Optimum {
        double distance = 0;
        std::vector<double> weights;
        /// Its product with a counted point is at least `distance`, and with any other at least 0.
        std::vector<double> direction;
    };

    explicit HullProgram(std::size_t dimension);
    ~HullProgram();
    HullProgram(const HullProgram&) = delete;
    HullProgram& operator=(const HullProgram&) = delete;

    /// Coordinates must lie from −1 to 1.
    void add(std::span<const double> point, bool counted);

    /// Goes on from the last optimum. Nothing if GLPK fails or patience runs out.
    std::optional<Optimum> solve(const Deadline& deadline);

private:
    template <class Calls>
    void guarded(const Calls& calls);
    void addColumn(std::span<const int> rows, std::span<const double> values, double cost);

    std::unique_lock<std::mutex> turn_; ///< Held where GLPK was built with one shared environment.
    int dimension_;
    int points_ = 0;
    glp_prob* problem_ = nullptr;
    bool failed_ = false;
};

} // namespace neuronlab
