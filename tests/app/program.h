// Runs the built program as a script would, with no display.
#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <string>
#include <vector>

class QProcess;

/// The build writes these.
extern const char* const programPath;
extern const char* const sourcePath;

namespace neuronlab {

struct Ran {
    int status = 0;
    std::string out;
    std::string errors;
};

/// In `line`, the word TABLE stands for a file that holds `table`.
Ran run(const std::string& line, const std::string& table = {}, const QString& outputFile = {},
        const std::function<void(QProcess&)>& prepare = {});

/// With --json. The test fails unless the command succeeds and prints one object.
QJsonObject runJson(const std::string& line, const std::string& table = {});

/// The first neuron's weights, and then its threshold.
std::vector<double> parametersIn(const QJsonValue& layers);

/// One member of each object in a list.
std::vector<double> each(const QJsonValue& list, const char* key);

} // namespace neuronlab
