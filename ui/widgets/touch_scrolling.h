// Lets a finger scroll whatever has a scroll bar. A mouse goes on dragging numbers and text.
#pragma once

#include <QAbstractScrollArea>
#include <QPointer>

namespace neuronlab {

/// Watches all the events of its parent, the application.
class TouchScrolling : public QObject {
public:
    explicit TouchScrolling(QObject* application);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handTo(QAbstractScrollArea* area);

    QPointer<QAbstractScrollArea> area_;
};

} // namespace neuronlab
