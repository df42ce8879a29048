// The app's buttons. Space belongs to Play, so Enter presses the one that has the focus.
#pragma once

#include <QAbstractButton>

namespace neuronlab {

class Button : public QAbstractButton {
public:
    enum class Appearance {
        Flat,    ///< Only its text, until the mouse is over it.
        Small,   ///< The same, in a card's header.
        Tab,     ///< Leads to another view. Checked, it looks open.
        OpenTab, ///< Names the view that it stands in.
        Chip,    ///< A small outline that fills when it is checked.
        Expand,  ///< Only a sign: arrows outwards or, when checked, inwards.
        Link,    ///< Flush with a column of settings, in the accent colour.
        Fold,    ///< A chevron that turns when it is checked.
        Outline, ///< A pill.
        Offer,   ///< A smaller one, beside a message.
        Filled,
        Play, ///< Filled, with the sign for play or, when checked, for pause.
    };

    Button(const QString& text, const QString& idea, Appearance appearance = Appearance::Flat,
           QWidget* parent = nullptr);

    /// Triggers the action and follows its state.
    Button(QAction& action, const QString& text, Appearance appearance = Appearance::Flat);

    Appearance appearance() const { return appearance_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QFont labelFont() const;
    void paintExpandSign(QPainter& painter, const QColor& colour) const;
    void paintPlaySign(QPainter& painter, const QColor& colour) const;

    Appearance appearance_;
};

/// The ring around a control that the keyboard has reached.
void drawFocusRing(QPainter& painter, const QWidget& widget, const QRectF& shape, double radius);

} // namespace neuronlab
