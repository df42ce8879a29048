// From a batch's gradient to the next parameters: penalties, then plain descent, momentum or Adam.
// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(NEURONLAB_OPTIMIZER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NEURONLAB_OPTIMIZER_INL
#undef NEURONLAB_OPTIMIZER_INL
#else
#define NEURONLAB_OPTIMIZER_INL
#endif

#include "core/model/elementary-inl.h"
#include "core/training/rules/descent_kernel.h"

HWY_BEFORE_NAMESPACE();
namespace neuronlab::HWY_NAMESPACE {

/// What decays for long enough becomes subnormal, and slow. Flushing in hardware is not portable.
HWY_INLINE Vector flushed(Vector x) {
    return hn::IfThenZeroElse(hn::Abs(x) < all(1e-200), x);
}

/// The loops that are compiled. An optimiser may have more than one.
enum class Method { Plain, Momentum, Adam };

struct Moved {
    bool changed = false;
    bool ordinary = true; ///< Nothing is so large that the next step could overflow.
};

/// Writes `space.now` from `space.before`, for the parameters in [from, to).
template <Method How, bool Penalised>
HWY_INLINE void moveRange(DescentSpace& space, const DescentJob& job, double share,
                          std::size_t from, std::size_t to, Moved& moved) {
    const double* const negativeGradient = space.negativeGradient.data();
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
        Vector g = load(negativeGradient + i) * all(share); // g points downhill.
        if constexpr (Penalised) {
            g = g - (l2 * w + hn::IfThenZeroElse(w == all(0), hn::CopySign(l1, w)));
        }
        Vector change = rate * g;
        switch (How) {
        case Method::Plain:
            break;
        case Method::Momentum:
            change = flushed(beta1 * load(&space.before.first[i]) + change);
            store(change, &space.now.first[i]);
            break;
        case Method::Adam: {
            const Vector m = flushed(beta1 * load(&space.before.first[i]) + (all(1) - beta1) * g);
            const Vector v =
                flushed(beta2 * load(&space.before.second[i]) + (all(1) - beta2) * (g * g));
            store(m, &space.now.first[i]);
            store(v, &space.now.second[i]);
            change =
                rate * (m / firstCorrection) / (hn::Sqrt(v / secondCorrection) + all(adamEpsilon));
            ordinary = hn::And(ordinary, v < all(1e300));
            break;
        }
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
    const std::size_t end = fixed ? thresholds : space.negativeGradient.size();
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
    switch (job.settings.optimizer) {
    case Optimizer::Sgd:
        if (beta1 == 0) {
            return moveAll<Method::Plain>(space, job, share);
        }
        now.first.swap(before.first);
        return moveAll<Method::Momentum>(space, job, share);
    case Optimizer::Adam:
        now.first.swap(before.first);
        now.second.swap(before.second);
        before.firstCorrection = now.firstCorrection;
        before.secondCorrection = now.secondCorrection;
        now.firstCorrection = beta1 * before.firstCorrection + (1 - beta1);
        now.secondCorrection = adamBeta2 * before.secondCorrection + (1 - adamBeta2);
        return moveAll<Method::Adam>(space, job, share);
    }
    return {};
}

} // namespace neuronlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
