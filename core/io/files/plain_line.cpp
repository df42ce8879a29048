#include "core/io/files/plain_line.h"

#include <QRegularExpression>

namespace neuronlab {

std::string plainLine(const QString& text, qsizetype longest) {
    static const QRegularExpression damage(R"([\x00\x{FFFD}])");
    static const QRegularExpression pileOfAccents(R"(\p{M}{10}\K\p{M}+)");
    static const QRegularExpression unprintable(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return QString::fromUtf8(text.left(longest).toUtf8()) // Half a letter would match nothing.
        .remove(damage)
        .remove(pileOfAccents)
        .replace(unprintable, " ")
        .simplified()
        .toStdString();
}

} // namespace neuronlab
