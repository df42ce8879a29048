#include "ui/export/animation.h"

#include "core/analysis/frames/frame_builder.h"
#include "core/base/loop_progress.h"
#include "core/base/refusal.h"
#include "core/io/animation/gif_writer.h"
#include "core/training/training_blocker.h"
#include "ui/export/figure_bytes.h"
#include "ui/export/run_figure.h"

#include <QDir>

#include <future>

namespace neuronlab {
namespace {

constexpr std::size_t colourSamples = 8; ///< About this many pictures choose a GIF's colours.
constexpr double surveyShare = 0.25;     ///< Of the progress.

std::span<const Rgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const Rgb*>(picture.constBits()),
            static_cast<std::size_t>(picture.width()) * picture.height()};
}

/// Makes frames on the calling thread, and has the figure's thread draw them.
class Studio {
public:
    Studio(const AnimationPlan& plan, AnimatedFigure& figure, std::stop_token stop)
        : figure_(figure), stop_(std::move(stop)),
          request_{.experiment = plan.experiment,
                   .race = plan.race,
                   .viewRequest = withFigure([](auto& own) { return own.viewRequest(); })} {
        addFacts(request_);
    }

    FramePtr frameAt(std::int64_t step, bool coarse) {
        request_.cursor = {step};
        request_.viewRequest.inMotion = coarse;
        FramePtr frame = builder_.answer(request_, [this] { return stop_.stop_requested(); });
        if (frame == nullptr) {
            throw ReadCancelled();
        }
        return frame;
    }

    void include(const FramePtr& frame) {
        withFigure([frame](AnimatedFigure& figure) { figure.include(frame); });
    }

    QImage pictureOf(const FramePtr& frame, std::int64_t lastStep) {
        return withFigure(
            [=](AnimatedFigure& figure) { return figure.pictureOf(*frame, lastStep); });
    }

private:
    /// A closing window waits for this thread, so this one must not wait for it past a stop. `use`
    /// may then outlive the call, and must own all that it needs.
    template <class Use>
    std::invoke_result_t<Use, AnimatedFigure&> withFigure(Use use) {
        using namespace std::chrono_literals;
        using Task =
            std::packaged_task<std::invoke_result_t<Use, AnimatedFigure&>(AnimatedFigure&)>;
        const auto task = std::make_shared<Task>(std::move(use));
        auto result = task->get_future();
        QMetaObject::invokeMethod(&figure_, [task, figure = &figure_] { (*task)(*figure); });
        while (result.wait_for(20ms) != std::future_status::ready) {
            if (stop_.stop_requested()) {
                throw ReadCancelled();
            }
        }
        return result.get();
    }

    AnimatedFigure& figure_;
    std::stop_token stop_;
    Request request_;
    FrameBuilder builder_;
};

void requireSteps(const Frame& last) {
    if (last.cursor().step == 0) {
        const auto blocker = trainingBlockerOf(last.state, *last.examples);
        throw Refusal(Fault::Option, sentences({tr("The run takes no step, so nothing would move."),
                                                blocker ? blocker->why : std::string()}));
    }
}

} // namespace

Animation animate(const AnimationPlan& plan, AnimatedFigure& figure, const ReadWatch& watch) {
    // The frames' own loops must not move the bar, which counts pictures.
    const ProgressWatch quiet([&](Activity, double) { return !watch.stop.stop_requested(); });
    double reported = 0;
    const ReadProgress progress(watch, reported);
    Studio studio(plan, figure, watch.stop);
    const FramePtr last = studio.frameAt(plan.lastStep, true);
    requireSteps(*last);
    const std::int64_t lastStep = last->cursor().step;
    const std::vector<Shot> shots = shotsOf(lastStep, plan.seconds);

    // A first pass finds how far the axes must reach, and which colours there are.
    studio.include(last);
    ColourTally colours;
    QSize size;
    const std::size_t stride = std::max<std::size_t>(1, shots.size() / colourSamples);
    for (std::size_t index = 0; index < shots.size(); ++index) {
        progress.part(0, surveyShare).reach(index, shots.size());
        const bool isSample = plan.asGif && (index % stride == 0 || index + 1 == shots.size());
        const FramePtr frame = studio.frameAt(shots[index].step, !isSample);
        studio.include(frame);
        if (isSample) {
            const QImage picture = studio.pictureOf(frame, lastStep);
            colours.add(pixelsOf(picture));
            size = picture.size();
        }
    }

    std::optional<GifWriter> gif;
    if (plan.asGif) {
        gif.emplace(size.width(), size.height(), colours.palette(GifWriter::mostColours));
    }
    Animation animation;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const QImage picture = studio.pictureOf(studio.frameAt(shots[index].step, false), lastStep);
        if (gif) {
            gif->add(pixelsOf(picture), shots[index].hundredths);
        }
        if (plan.asFrames) {
            animation.frames.push_back({QString("frame-%1.png").arg(index + 1, 3, 10, QChar('0')),
                                        pngOf(picture).toStdString()});
        }
        progress.part(surveyShare, 1).reach(index + 1, shots.size());
    }
    if (gif) {
        animation.gif = gif->finish();
    }
    return animation;
}

void requireNoFramesIn(const QString& folder) {
    if (!QDir(folder).entryList({"frame-*.png"}).isEmpty()) {
        throw Refusal(Fault::File,
                      tr("“%1” already holds frames, which would mix with the new ones. Name "
                         "another folder.",
                         folder.toStdString()));
    }
}

} // namespace neuronlab
