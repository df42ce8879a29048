// The neuron diagram, with every number editable where it stands.
#pragma once

#include "ui/views/neuron/neuron_layout.h"
#include "ui/views/view.h"
#include "ui/widgets/reentrancy_guard.h"

#include <QVariantAnimation>

class QScrollBar;

namespace neuronlab {

class Button;
class ChoiceBox;
class NumberField;

class NeuronView : public View {
    Q_OBJECT

public:
    explicit NeuronView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

    const NeuronLayout& diagram() const { return layout_; }

protected:
    void present(const Frame& frame) override;
    void followHover() override;
    void paintBody(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// The fields of one place in the diagram. Scrolling gives it another input.
    struct Slot {
        NumberField* value;
        NumberField* weight;
    };

    void addTools();
    bool isOutput() const;
    void listNeurons();
    void addSlot();
    NumberField* parameterField(const std::function<std::size_t()>& parameter);
    void arrange();
    void arrangeOnce();
    void showNumbers();
    std::optional<std::size_t> wireAt(QPointF position) const;

    NeuronLayout layout_;
    std::vector<Slot> slots_;
    NumberField* threshold_;
    ChoiceBox* combine_;
    ChoiceBox* activation_;
    ChoiceBox* which_;
    Button* grow_ = nullptr;
    QScrollBar* scroll_;
    NumberField* dragged_ = nullptr; ///< The weight whose wire the mouse holds.
    QVariantAnimation flow_{this};

    // What the layout and the flow were last made for.
    ExamplesPtr examples_;
    std::vector<Layer> layers_;
    NeuronId id_;
    Notation notation_ = Notation::Threshold;
    bool longNumbers_ = false;
    Cursor cursor_;
    ReentrancyGuard arranging_;
};

} // namespace neuronlab
