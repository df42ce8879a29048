// Which classes are taken for which: the confusion matrix, with precision and recall. A click on a
// cell lists its rows.
#pragma once

#include "ui/style/text.h"
#include "ui/views/view.h"

class QListWidget;

namespace neuronlab {

class Button;
class ChoiceBox;
class KeyArea;

class ConfusionView : public View {
    Q_OBJECT

public:
    explicit ConfusionView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

    /// By line, the true class; by column, the answer.
    std::vector<std::int64_t> counts() const;

    /// The cell that is pointed at, in words; empty while there is none.
    QString readout() const;

protected:
    void present(const Frame& frame) override;
    void followHover() override {}
    void paintBody(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::span<const std::uint32_t> counted() const;
    void paintMargins(QPainter& painter, std::span<const std::int64_t> counts,
                      const TextStyle& style) const;
    void open(std::optional<QPoint> cell);
    void listRows();

    ChoiceBox* rows_;
    Button* back_;
    QListWidget* list_;
    KeyArea* keys_;
    QRectF grid_;                   ///< As last painted.
    std::optional<QPoint> pointed_; ///< A cell's x is the answer, and its y the true class.
    std::optional<QPoint> opened_;
    std::vector<std::uint32_t> listed_;
    ExamplesPtr listedFrom_;
};

} // namespace neuronlab
