#include "tests/app/program.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace neuronlab {

Ran run(const std::string& line, const std::string& table, const QString& outputFile,
        const std::function<void(QProcess&)>& prepare) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("table.csv"));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(table.data(), std::ssize(table));
    file.close();

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty()) {
        process.setStandardOutputFile(outputFile);
    }
    if (prepare) {
        prepare(process);
    }
    process.start(programPath, QProcess::splitCommand(QString::fromStdString(line))
                                   .replaceInStrings("TABLE", file.fileName()));
    EXPECT_TRUE(process.waitForFinished(-1)) << line;
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit) << line;
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

QJsonObject runJson(const std::string& line, const std::string& table) {
    const Ran ran = run(line + " --json", table);
    EXPECT_EQ(ran.status, 0) << line << "\n" << ran.errors;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(ran.out));
    EXPECT_TRUE(document.isObject()) << ran.out;
    return document.object();
}

std::vector<double> parametersIn(const QJsonValue& layers) {
    std::vector<double> parameters;
    for (const auto weight : layers[0]["weights"][0].toArray()) {
        parameters.push_back(weight.toDouble());
    }
    parameters.push_back(layers[0]["thresholds"][0].toDouble());
    return parameters;
}

std::vector<double> each(const QJsonValue& list, const char* key) {
    std::vector<double> values;
    for (const auto item : list.toArray()) {
        values.push_back(item.toObject().value(key).toDouble(-1));
    }
    return values;
}

} // namespace neuronlab
