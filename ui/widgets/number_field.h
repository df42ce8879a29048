// A number that is edited where it stands: click to type it; drag, scroll, Up or Down to nudge it.
#pragma once

#include "core/base/range.h"

#include <QElapsedTimer>
#include <QWidget>

#include <optional>
#include <variant>

class QLineEdit;

namespace neuronlab {

struct Neuron;

class NumberField : public QWidget {
    Q_OBJECT

public:
    enum class Shape { Box, Pill };

    struct Rules {
        Range allowed{-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
        bool whole = false;
        double step = 0;            ///< Of a nudge. 0 takes the number's own leading digit.
        std::optional<Range> flips; ///< A click flips between these two values.
        bool brief = false;         ///< Shows fewer digits, where room is short.
    };

    explicit NumberField(Shape shape = Shape::Box, QWidget* parent = nullptr);

    double value() const { return value_; }

    /// Showing a value never edits it, and never disturbs what is being typed.
    void setValue(double value);

    const Rules& rules() const { return rules_; }
    void setRules(const Rules& rules) { rules_ = rules; }
    void setPrefix(const QString& prefix);
    void setTextSize(double pixels);
    void setLit(bool lit);

    /// The colour of its outline, in place of the usual.
    void setTint(const std::optional<QColor>& tint);

    QString text() const;
    QSize sizeHint() const override;

    /// Drags the value as if the press at `globalY` had been on the field, as for its wire.
    void beginDrag(double globalY);
    void dragTo(double globalY);
    void endDrag();
    void release(); ///< Ends the drag and, if it was only a click, acts on that.

    /// The number, or what is wrong with the text.
    static std::variant<double, QString> read(QString text, const Rules& rules);

    /// Takes what is being typed in any field, before a key makes the run move on.
    static void finishTyping();

signals:
    /// `continues` is true for all but the first change of a drag or a burst of nudges.
    void edited(double value, bool continues);
    void held(bool held);
    void clicked(); ///< As against dragged.
    void hovered(bool hovered);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        double startY = 0;
        double startValue = 0;
        double step = 0;
        int steps = 0;
        bool hasMoved = false;
    };

    QFont textFont() const;
    double stepFrom(double value, int direction) const;
    double stepped(double from, double change) const;
    void nudge(int steps, Qt::KeyboardModifiers modifiers);
    void openEditor(const QString& typed = {});
    bool commit();
    void closeEditor();

    Shape shape_;
    Rules rules_;
    double value_ = 0;
    QString prefix_;
    double textSize_ = 0;
    bool lit_ = false;
    std::optional<QColor> tint_;
    bool edited_ = false; ///< The next value is then a person's own, and a screen reader says it.

    QLineEdit* editor_ = nullptr; ///< Made when it is first needed.
    bool typing_ = false;
    bool refused_ = false;
    std::optional<Drag> drag_;
    QElapsedTimer sinceNudge_;
    double nudged_ = 0; ///< The last nudge's value, which the frame on screen may not have yet.
    int wheelRest_ = 0;
};

/// A tenth for weights of the usual size, and in proportion for much larger or smaller ones.
double nudgeFor(const Neuron& neuron);

} // namespace neuronlab
