// Time and memory, as the benchmarks of the window read them. Linux only.
#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>

#include <stdexcept>

namespace neuronlab {

inline double millisecondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

inline double procNumber(qint64 process, const QString& file, const QString& before) {
    QFile text(QString("/proc/%1/%2").arg(process).arg(file));
    if (!text.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("Cannot read " + text.fileName().toStdString());
    }
    return QRegularExpression(before + R"(\s*(\d+))").match(text.readAll()).captured(1).toDouble();
}

inline double peakMegabytes(qint64 process) {
    return procNumber(process, "status", "VmHWM:") / 1024;
}

} // namespace neuronlab
