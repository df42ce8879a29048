// The keyboard's way into something painted: a stop for Tab that takes the arrow keys.
#pragma once

#include <QWidget>

#include <functional>

namespace neuronlab {

/// Only Tab gives it the focus, so a click never takes Left and Right from the run. With the focus
/// it rings its parent and says which keys work.
class KeyArea : public QWidget {
    Q_OBJECT

public:
    enum class Arrows { UpAndDown, All };

    /// `hint` names the keys. `reading` gives what a screen reader says of the present place.
    KeyArea(QWidget* parent, const QString& name, const QString& hint, Arrows arrows,
            std::function<QString()> reading);

    const QString& hint() const { return hint_; }
    QString reading() const { return reading_(); }

    /// Tells a screen reader of a reading that has changed. After a key, this is done unasked.
    void readAgain();

signals:
    /// `by` is one step, with y running up. `event` has the modifiers, and says if the key is held.
    void moved(QPoint by, const QKeyEvent& event);
    void pressed();
    void typed(int digit);
    void erased();
    void focused(bool focused);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint stepOf(const QKeyEvent& event) const;
    void cover();

    QString hint_;
    Arrows arrows_;
    std::function<QString()> reading_;
    QString read_;
};

} // namespace neuronlab
