// The network: a live picture in each neuron, wires by sign and size, and layers to add and remove.
#pragma once

#include "ui/views/network/network_layout.h"
#include "ui/views/view.h"
#include "ui/widgets/reentrancy_guard.h"

namespace neuronlab {

class Button;
class LayerSizer;
class NumberField;

class NetworkView : public View {
    Q_OBJECT

public:
    explicit NetworkView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

    const NetworkLayout& diagram() const { return layout_; }

protected:
    void present(const Frame& frame) override;
    void ask(ViewRequest& viewRequest, bool visible) const override;
    void followHover() override;
    void paintBody(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// A field, and the parameter that it stands for at present.
    struct Pill {
        NumberField* field;
        std::size_t parameter = 0;
    };

    /// A press on a neuron opens it, unless it goes on to drag a long layer along.
    struct Press {
        NeuronId neuron;
        double y = 0; ///< Where the layer was last moved.
        bool hasDragged = false;
    };

    void addTools();
    void resizeLayer(std::size_t layer, std::size_t size, bool continues);
    void arrange();
    void arrangeOnce();
    void placePill(std::size_t place, std::size_t parameter, const QRectF& where);
    void showNumbers();

    bool scrollColumn(std::size_t column, int by);

    NetworkLayout layout_;
    std::vector<std::size_t> firsts_;
    std::vector<Pill> pills_; ///< The first floats to whichever wire without a number is pressed.
    std::size_t pillsInUse_ = 0;
    std::vector<LayerSizer*> sizers_;
    Button* addLayer_ = nullptr;
    Button* removeLayer_ = nullptr;
    Button* build_ = nullptr;
    FramePtr arrangedFor_;
    std::optional<NeuronId> hovered_;
    std::optional<Press> press_;
    bool dragging_ = false;
    ReentrancyGuard arranging_;
};

} // namespace neuronlab
