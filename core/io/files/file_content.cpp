#include "core/io/files/file_content.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace neuronlab {

Content contentOf(const QString& path) {
    static const QRegularExpression experiment(R"(\A\s*\{.*"kind"\s*:\s*"Neuron Lab experiment")",
                                               QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression lesson(R"(^ {0,3}(```+|~~~+) *(lab|experiment)\s*$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    // What is read from a pipe is gone for the reader.
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
        const QString start = QString::fromUtf8(file.read(1 << 16)).remove(QChar::ByteOrderMark);
        if (experiment.match(start).hasMatch()) {
            return Content::Experiment;
        }
        if (lesson.match(start).hasMatch()) {
            return Content::Lesson;
        }
    }
    return isExperimentPath(path)                             ? Content::Experiment
           : path.endsWith(lessonSuffix, Qt::CaseInsensitive) ? Content::Lesson
                                                              : Content::Table;
}

} // namespace neuronlab
