// A drop-down list in the app's look. Listen to activated(): showing a value never emits it.
#pragma once

#include <QComboBox>

namespace neuronlab {

class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(QWidget* parent = nullptr);

    /// Drawn small and without a box, to stand in a card's header or as the title of an axis.
    void setBare(bool bare) { bare_ = bare; }

    void showPopup() override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool bare_ = false;
    bool wasOpened_ = false;
};

} // namespace neuronlab
