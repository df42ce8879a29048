// The 16 Boolean functions of two inputs, and the 14 that one neuron can learn.
#pragma once

#include "ui/views/view.h"

namespace neuronlab {

class GalleryView : public View {
    Q_OBJECT

public:
    explicit GalleryView(ViewHost& host);

    static ViewWords tabWords();

protected:
    void present(const Frame& frame) override;
    void followHover() override {}
    void paintBody(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Tile;

    void arrange();

    std::vector<Tile*> tiles_; ///< Made when first shown, as each takes a proof.
    ExamplesPtr examples_;
};

} // namespace neuronlab
