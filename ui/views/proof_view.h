// Whether one neuron can part the two classes: a neuron that does, or the proof that none can.
#pragma once

#include "ui/views/view.h"

class QTextBrowser;

namespace neuronlab {

class Button;

class ProofView : public View {
    Q_OBJECT

public:
    explicit ProofView(ViewHost& host);

    static ViewWords tabWords();
    QString spoken(const Frame& frame) const override;

    QString text() const;

protected:
    void present(const Frame& frame) override;
    void ask(ViewRequest& viewRequest, bool visible) const override;
    void followHover() override {}
    void resizeEvent(QResizeEvent* event) override;

private:
    void useTheLine();

    QTextBrowser* page_;
    Button* use_;
    QString html_;
};

} // namespace neuronlab
