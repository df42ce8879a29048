// Where the inputs are an image: each neuron's weights, as that image.
#pragma once

#include "ui/views/view.h"

namespace neuronlab {

class ChoiceBox;

class ImagesView : public View {
    Q_OBJECT

public:
    explicit ImagesView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;

protected:
    void present(const Frame& frame) override;
    void ask(ViewRequest& viewRequest, bool visible) const override;
    void followHover() override {}
    void paintBody(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    ChoiceBox* layer_;
    std::size_t chosen_ = 0;    ///< The network on screen may lack it.
    std::vector<QRectF> tiles_; ///< As last painted.
};

} // namespace neuronlab
