#include "ui/style/line_breaks.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace neuronlab {
namespace {

/// From the first block of ideographs on. Their punctuation lies there too.
bool isUnspaced(QChar letter) {
    return letter >= u'\u2e80';
}

} // namespace

QStringList unspacedPieces(const QString& text) {
    if (std::ranges::none_of(text, isUnspaced)) {
        return {text};
    }
    QStringList pieces;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype from = 0, end = 0; (end = breaks.toNextBoundary()) > 0;) {
        if (end == text.size() || isUnspaced(text[end - 1]) || isUnspaced(text[end])) {
            pieces << text.sliced(from, end - from);
            from = end;
        }
    }
    return pieces;
}

bool breaksWithoutSpace(const QString& before, const QString& after) {
    return unspacedPieces(before.right(1) + after.left(1)).size() > 1;
}

} // namespace neuronlab
