// An application that outlives running out of memory: it drops the one event, and says so.
#pragma once

#include <QApplication>
#include <QDeadlineTimer>

#include <array>
#include <memory>

namespace neuronlab {

class GuardedApplication : public QApplication {
    Q_OBJECT

public:
    /// A command has nobody to tell, and must not go on with a part of its work left out.
    enum class OnShortage { Tell, Throw };

    GuardedApplication(int& argc, char** argv, OnShortage onShortage);

    bool notify(QObject* receiver, QEvent* event) override;

private:
    using Reserve = std::array<char, std::size_t{8} << 20>;

    void tell();
    void keepReserve();

    OnShortage onShortage_;
    std::unique_ptr<Reserve> reserve_; ///< Given up to make room for the message.
    QDeadlineTimer quiet_;             ///< A shortage in painting comes again with every repaint.
};

} // namespace neuronlab
