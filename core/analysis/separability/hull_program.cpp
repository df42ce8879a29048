#include "core/analysis/separability/hull_program.h"

#include <glpk.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csetjmp>

namespace neuronlab {
namespace {

std::unique_lock<std::mutex> waitForTurn() {
    static std::mutex shared;
    return glp_config("TLS") == nullptr ? std::unique_lock(shared) : std::unique_lock<std::mutex>();
}

} // namespace

/// GLPK aborts the process on an error, unless its hook jumps away. The jump skips destructors, so
/// `calls` must make no object that has one.
template <class Calls>
void HullProgram::guarded(const Calls& calls) {
    if (failed_) {
        return;
    }
    std::jmp_buf escape;
    if (setjmp(escape) != 0) {
        failed_ = true;
        return;
    }
    glp_error_hook([](void* to) { std::longjmp(*static_cast<std::jmp_buf*>(to), 1); }, &escape);
    calls();
    glp_error_hook(nullptr, nullptr);
}

HullProgram::HullProgram(std::size_t dimension)
    : turn_(waitForTurn()), dimension_(static_cast<int>(dimension)), failed_(glp_init_env() > 1) {
    guarded([&] {
        glp_term_hook([](void*, const char*) { return 1; }, nullptr);
        problem_ = glp_create_prob();
        glp_add_rows(problem_, dimension_ + 1);
        for (int row = 1; row <= dimension_; ++row) {
            glp_set_row_bnds(problem_, row, GLP_FX, 0, 0);
        }
        glp_set_row_bnds(problem_, dimension_ + 1, GLP_FX, 1, 1);
    });
    for (int row = 1; row <= dimension_; ++row) { // What the sum misses 0 by, either way.
        addColumn(std::array{0, row}, std::array{0.0, 1.0}, 1);
        addColumn(std::array{0, row}, std::array{0.0, -1.0}, 1);
    }
}

HullProgram::~HullProgram() {
    glp_free_env();
}

/// GLPK counts from 1, and skips the first place of each list.
void HullProgram::addColumn(std::span<const int> rows, std::span<const double> values,
                            double cost) {
    guarded([&] {
        const int column = glp_add_cols(problem_, 1);
        glp_set_col_bnds(problem_, column, GLP_LO, 0, 0);
        glp_set_obj_coef(problem_, column, cost);
        glp_set_mat_col(problem_, column, static_cast<int>(rows.size()) - 1, rows.data(),
                        values.data());
    });
}

void HullProgram::add(std::span<const double> point, bool counted) {
    constexpr double negligible = 1e-11; // A pivot this small would wreck the basis.
    std::vector<int> rows{0};
    std::vector<double> values{0};
    for (int i = 0; i <= dimension_; ++i) {
        const double value = i < dimension_ ? point[i] : counted ? 1 : 0;
        failed_ = failed_ || !std::isfinite(value);
        if (std::abs(value) > negligible) {
            rows.push_back(i + 1);
            values.push_back(value);
        }
    }
    addColumn(rows, values, 0);
    ++points_;
}

std::optional<HullProgram::Optimum> HullProgram::solve(const Deadline& deadline) {
    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    // The simplex cannot be interrupted, so it runs in slices. Slices of time would not repeat.
    options.it_lim = std::clamp(20'000'000 / dimension_ / (points_ + 1), 20, 1000);
    int result = GLP_EITLIM;
    while (result == GLP_EITLIM && !failed_ && !deadline.isOver()) {
        guarded([&] { result = glp_simplex(problem_, &options); });
    }
    if (failed_ || result != 0 || glp_get_status(problem_) != GLP_OPT) {
        return std::nullopt;
    }
    Optimum optimum{.distance = glp_get_obj_val(problem_)};
    for (int point = 1; point <= points_; ++point) {
        optimum.weights.push_back(glp_get_col_prim(problem_, 2 * dimension_ + point));
    }
    for (int row = 1; row <= dimension_; ++row) {
        optimum.direction.push_back(-glp_get_row_dual(problem_, row));
    }
    return optimum;
}

} // namespace neuronlab
