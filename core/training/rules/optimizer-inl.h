// From a batch's pulls to the next parameters: penalties, then plain descent, momentum or Adam.
// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(NEURONLAB_OPTIMIZER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NEURONLAB_OPTIMIZER_INL
#undef NEURONLAB_OPTIMIZER_INL
#else
#define NEURONLAB_OPTIMIZER_INL
#endif

#include "core/model/elementary-inl.h"
#include "core/training/rules/descent_kernel.h"
#include "core/training/rules/optimizer_state.h"

HWY_BEFORE_NAMESPACE();
namespace neuronlab::HWY_NAMESPACE {

/// What decays for long enough becomes subnormal, and slow. Flushing in hardware is not portable.
HWY_INLINE Vector flushed(Vector x) {
    return hn::IfThenZeroElse(hn::Abs(x) < all(1e-200), x);
}

enum class Method { Plain, Momentum, Adam };

struct Moved {
    bool changed = false;
    bool ordinary = true; ///< Nothing is so large that the next step could overflow.
};

/// Writes `space.now` from `space.before`, for the parameters in [from, to).
template <Method How, bool Penalised>
HWY_INLINE void moveRange(DescentSpace& space, const DescentJob& job, double share,
                          std::size_t from, std::size_t to, Moved& moved) {
    const double* const pulls = space.pulls.data();
    const double* const before = space.before.parameters.data();
    double* const after = space.now.parameters.data();
    const Vector rate = all(job.rate);
    const Vector beta1 = all(job.settings.momentum);
    const Vector beta2 = all(adamBeta2);
    const Vector l1 = all(job.settings.l1);
    const Vector l2 = all(job.settings.l2);
    const Vector firstCorrection = all(space.now.firstCorrection);
    const Vector secondCorrection = all(space.now.secondCorrection);
    const Vector large = all(job.ordinary);
    Mask same = hn::FirstN(doubles, lanes);
    Mask ordinary = same;
    for (std::size_t i = from; i < to; i += lanes) {
        const Vector w = load(before + i);
        Vector g = load(pulls + i) * all(share);
        if constexpr (Penalised) {
            const Vector penalty = l2 * w + hn::IfThenZeroElse(w == all(0), hn::CopySign(l1, w));
            store(penalty, &space.penalties[i]);
            g = g - penalty;
        }
        Vector change = rate * g;
        if constexpr (How == Method::Momentum) {
            change = flushed(beta1 * load(&space.before.first[i]) + change);
            store(change, &space.now.first[i]);
        } else if constexpr (How == Method::Adam) {
            const Vector m = flushed(beta1 * load(&space.before.first[i]) + (all(1) - beta1) * g);
            const Vector v =
                flushed(beta2 * load(&space.before.second[i]) + (all(1) - beta2) * (g * g));
            store(m, &space.now.first[i]);
            store(v, &space.now.second[i]);
            change =
                rate * (m / firstCorrection) / (hn::Sqrt(v / secondCorrection) + all(adamEpsilon));
            ordinary = hn::And(ordinary, v < all(1e300));
        }
        const Vector next = Penalised ? flushed(w + change) : w + change;
        store(next, after + i);
        same = hn::And(same, next == w);
        ordinary = hn::And(ordinary, hn::Abs(next) < large);
    }
    moved.ordinary = moved.ordinary && hn::AllTrue(doubles, ordinary);
    moved.changed = moved.changed || !hn::AllTrue(doubles, same);
}

/// The thresholds bear no penalty. Fixed ones are never written, so both copies keep them.
template <Method How>
HWY_INLINE Moved moveAll(DescentSpace& space, const DescentJob& job, double share) {
    const std::size_t thresholds = space.layers.front().thresholds;
    const bool fixed = job.settings.thresholds == Thresholds::Fixed;
    const std::size_t end = fixed ? thresholds : space.pulls.size();
    Moved moved;
    if (job.settings.isPenalised()) {
        moveRange<How, true>(space, job, share, 0, thresholds, moved);
    }
    moveRange<How, false>(space, job, share, job.settings.isPenalised() ? thresholds : 0, end,
                          moved);
    return moved;
}

HWY_INLINE Moved moveParameters(DescentSpace& space, const DescentJob& job, double share) {
    Packed& now = space.now;
    Packed& before = space.before;
    now.parameters.swap(before.parameters);
    const double beta1 = job.settings.momentum;
    if (job.settings.optimizer == Optimizer::Sgd && beta1 == 0) {
        return moveAll<Method::Plain>(space, job, share);
    }
    now.first.swap(before.first);
    if (job.settings.optimizer == Optimizer::Sgd) {
        return moveAll<Method::Momentum>(space, job, share);
    }
    now.second.swap(before.second);
    before.firstCorrection = now.firstCorrection;
    before.secondCorrection = now.secondCorrection;
    now.firstCorrection = beta1 * before.firstCorrection + (1 - beta1);
    now.secondCorrection = adamBeta2 * before.secondCorrection + (1 - adamBeta2);
    return moveAll<Method::Adam>(space, job, share);
}

} // namespace neuronlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
