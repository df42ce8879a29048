// The rows as a hidden layer sees them, where a straight line can part what none could before.
#pragma once

#include "ui/plots/row_marks.h"
#include "ui/views/view.h"

namespace neuronlab {

class ChoiceBox;

class HiddenView : public View {
    Q_OBJECT

public:
    explicit HiddenView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

protected:
    void present(const Frame& frame) override;
    void ask(ViewRequest& viewRequest, bool visible) const override;
    void paintBody(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::pair<QString, QString> axisTitles() const;
    void nameRows(QPainter& painter, const Plot& plot) const;

    void choose(std::optional<std::size_t> layer);

    ChoiceBox* layer_;
    std::optional<std::size_t> chosen_;
    std::vector<PlottedRow> rows_; ///< As last painted.
};

} // namespace neuronlab
