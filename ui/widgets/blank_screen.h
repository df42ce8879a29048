// A black sheet over the whole window, which the next key or click takes away.
#pragma once

#include <QWidget>

namespace neuronlab {

class BlankScreen : public QWidget {
    Q_OBJECT

public:
    explicit BlankScreen(QWidget* window);

    void drop();

protected:
    bool event(QEvent* event) override;
};

} // namespace neuronlab
