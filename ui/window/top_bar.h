// The bar along the top: the three tabs, the menus and the commonest actions.
#pragma once

#include <QWidget>

namespace neuronlab {

class Actions;

class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(const Actions& actions);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace neuronlab
