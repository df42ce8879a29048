// Views off screen, which draw any frame at any size and in either theme.
//
//     Figure figure(ViewKind::Boundary, {.pixels = {1280, 720}, .scale = 2});
//     request.viewRequest = figure.viewRequest();
//     figure.show(frameBuilder.answer(request));
//     const QImage picture = figure.image();
#pragma once

#include "core/teaching/lab/view_kind.h"
#include "ui/session/view_host.h"
#include "ui/style/theme.h"

#include <QImage>
#include <QWidget>

namespace neuronlab {

class View;

struct FigureOptions {
    QSize pixels;
    double scale = 1; ///< It is laid out in `pixels` ÷ this, and drawn that many times as large.
    ColourScheme colourScheme = ColourScheme::Light;
    ViewRequest
        viewRequest; ///< What is shown and hidden. The views add the pictures that they need.
    Controls controls = Controls::ofTheLab();
};

class Figure final : private ViewHost {
public:
    /// Makes a view, or a widget that holds several.
    using Make = std::function<QWidget*(ViewHost& host)>;

    Figure(const Make& make, const FigureOptions& options);
    Figure(ViewKind viewKind, const FigureOptions& options);
    ~Figure() override;

    /// What its frames must answer.
    const ViewRequest& viewRequest() const override { return options_.viewRequest; }

    const std::vector<View*>& views() const { return views_; }

    /// Call it again for each frame of an animation.
    void show(FramePtr frame);

    /// For a figure of one view that shows a frame: takes over what a person has set in `other`,
    /// and grows taller until all its text is in sight.
    void takeAfter(const View& other);

    /// Each of its views takes over what a person has set in the one of its kind. No size changes.
    void takeAfter(std::span<View* const> others);

    /// Lends out the widget, in the figure's theme.
    void adjust(const std::function<void(const QWidget&)>& change);

    /// Whether a view is still at work of its own, such as a sweep. That needs the event loop.
    bool isBusy() const;

    QImage image();
    QByteArray bytes(const QString& format);

private:
    const FramePtr& frame() const override { return frame_; }
    const Controls& controls() const override { return options_.controls; }
    const Experiment& experiment() const override;
    void changeViewRequest(const std::function<void(ViewRequest&)>& alter) override {
        alter(options_.viewRequest);
    }
    QList<QWidget*> parts() const;
    void layOut();

    FigureOptions options_;
    FramePtr frame_;
    std::vector<View*> views_;
    std::unique_ptr<QWidget> widget_;
};

} // namespace neuronlab
