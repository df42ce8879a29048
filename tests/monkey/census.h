// Counts the widgets, dialogs, buttons and actions that a run meets, and names those that it
// misses.
#pragma once

#include <QObject>

#include <map>
#include <string>

namespace neuronlab {

/// Captions are counted only while they are English.
class Census : public QObject {
public:
    Census();

    /// Adds all that a new window has, met or not.
    void enrol(const QWidget& window);
    void print() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Counts = std::map<QString, std::int64_t>;

    Counts widgets_;
    Counts dialogs_;
    Counts buttons_;
    Counts actions_;
};

} // namespace neuronlab
