#include "core/analysis/geometry/trail.h"

#include "core/base/loop_progress.h"
#include "core/training/first_difference.h"

namespace neuronlab {
namespace {

std::int64_t strideAt(std::int64_t step) {
    std::int64_t stride = 1;
    while ((step - 1) / stride >= Trail::mostSteps) {
        stride *= 2;
    }
    return stride;
}

} // namespace

bool Trail::seek(Timeline& timeline, std::int64_t step, ParameterPair pair,
                 const Timeline::Interrupt& interrupted) {
    follow(timeline.experiment(), pair.within(timeline.state().network));
    const std::int64_t from = nextSampleStep();
    std::optional<LoopProgress> loopProgress(std::in_place, Activity::Training,
                                             std::max<std::int64_t>(0, step - from),
                                             timeline.state().network.parameters.size());
    for (std::int64_t next = from; next <= step; next = nextSampleStep()) {
        loopProgress->reach(next - from);
        timeline.seek(next, interrupted);
        if (timeline.state().step != next) {
            return !timeline.canStep();
        }
        sample(timeline);
        // A timeline does not ask during moves as short as these can be.
        if (next < step && interrupted && interrupted()) {
            return false;
        }
    }
    if (from > step) {
        loopProgress.reset(); // With no sample to take, the last move is the whole way.
    }
    timeline.seek(step, interrupted);
    return timeline.state().step == step || !timeline.canStep();
}

WeightPath Trail::pathTo(const State& now) const {
    const ParameterPair stored = keepsAllParameters() ? pair_ : ParameterPair{};
    const std::int64_t stride = strideAt(now.step);
    const std::size_t edits = std::ranges::upper_bound(editSteps_, now.step) - editSteps_.begin();
    const std::int64_t firstShown = edits > mostEdits ? editSteps_[edits - mostEdits] : 0;
    const auto showsEditAt = [&](std::int64_t step) {
        return firstShown <= step && step <= now.step && isEditedAt(step);
    };
    WeightPath path;
    for (const Sample& sample : samples_) {
        if (sample.step >= now.step) {
            break;
        }
        const bool byHand = showsEditAt(sample.step);
        if (byHand || sample.step % stride == 0) {
            path.push_back({sample.step, stored.pointOf(sample.values), byHand});
        }
        if (!sample.next.empty() && showsEditAt(sample.step + 1)) {
            path.push_back({sample.step + 1, stored.pointOf(sample.next)});
        }
    }
    path.push_back({now.step, pair_.pointOf(now.network.parameters), showsEditAt(now.step)});
    return path;
}

void Trail::follow(const Experiment& experiment, ParameterPair pair) {
    if (experiment.setup != experiment_.setup) {
        samples_.clear();
        experiment_.setup = experiment.setup;
    }
    if (pair != pair_ && !keepsAllParameters()) {
        samples_.clear();
    }
    pair_ = pair;
    const std::int64_t firstDifference = firstDifferingStep(experiment.edits, experiment_.edits);
    if (firstDifference == unlimited) {
        return;
    }
    experiment_.edits = experiment.edits;
    editSteps_.clear();
    for (const auto& [step, edit] : experiment.edits) {
        if (std::holds_alternative<Parameters>(edit) && !isEditedAt(step)) {
            editSteps_.push_back(step);
        }
    }
    std::erase_if(samples_, [&](const Sample& sample) {
        return sample.step >= firstDifference ||
               (sample.step + 1 == firstDifference && sample.next.empty() &&
                isEditedAt(firstDifference));
    });
}

std::int64_t Trail::nextSampleStep() const {
    if (samples_.empty()) {
        return 0;
    }
    const std::int64_t last = samples_.back().step;
    const std::int64_t stride = strideAt(last + 1);
    const std::int64_t regular = (last / stride + 1) * stride;
    const auto edit = std::ranges::upper_bound(editSteps_, last);
    return edit == editSteps_.end() ? regular : std::min(regular, std::max(last + 1, *edit - 1));
}

void Trail::sample(const Timeline& timeline) {
    const auto kept = [this](const std::vector<double>& all) {
        return keepsAllParameters() ? all : std::vector{all[pair_.across], all[pair_.up]};
    };
    const State& state = timeline.state();
    Sample sample{state.step, kept(state.network.parameters)};
    if (isEditedAt(state.step + 1)) {
        if (const std::optional<StepTrace> trace = timeline.nextStep()) {
            sample.next = kept(trace->after);
        }
    }
    samples_.push_back(std::move(sample));
}

bool Trail::isEditedAt(std::int64_t step) const {
    return std::ranges::binary_search(editSteps_, step);
}

bool Trail::keepsAllParameters() const {
    return experiment_.setup.network.parameters.size() <= 128;
}

} // namespace neuronlab
