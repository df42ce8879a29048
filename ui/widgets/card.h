// A rounded panel with a title, and room for small tools beside it.
#pragma once

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace neuronlab {

class Card : public QWidget {
public:
    explicit Card(const QString& title = {}, QWidget* parent = nullptr);

    const QString& title() const { return title_; }
    void setTitle(const QString& title);

    /// For a figure on a slide: no frame, no tools, no hints for the mouse. Call it before the
    /// card is shown.
    void setFigure();

    /// For presenting: no tools and no hints, but the mouse still works.
    void setBare();

    /// Tabs, while any is visible, stand in place of the title.
    void addTab(QWidget* tab);
    void addTool(QWidget* tool);

protected:
    void setBody(QWidget* body);
    bool isFigure() const { return isFigure_; }
    bool hasHints() const { return !isFigure_ && !isBare_; }

    /// Below the title and inside the padding.
    QRectF body() const;

    /// A line at the foot that says what the mouse can do. A figure has none.
    void drawHint(QPainter& painter, const QString& hint) const;

    virtual void paintBody(QPainter& /*painter*/) {}
    void paintEvent(QPaintEvent* event) override;

private:
    int headerHeight() const;

    QString title_;
    bool hasHeader_;
    bool isFigure_ = false;
    bool isBare_ = false;
    QVBoxLayout* column_;
    QWidget* tabs_;
    QWidget* tools_;
};

} // namespace neuronlab
