// The step about to happen, with its numbers filled in.
#pragma once

#include "ui/views/view.h"

namespace neuronlab {

class ArithmeticSheet;
class Button;
class MannerBox;

class ArithmeticView : public View {
    Q_OBJECT

public:
    explicit ArithmeticView(ViewHost& host);

    static ViewWords tabWords();
    QString spoken(const Frame& frame) const override;

protected:
    void present(const Frame& frame) override;
    void followHover() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerManners();

    ArithmeticSheet* sheet_;
    Button* back_;
    MannerBox* manner_;
};

} // namespace neuronlab
