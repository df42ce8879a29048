// Typed numbers, whichever keyboard they came from.
#pragma once

#include <QString>

namespace neuronlab {

/// Trimmed, and with the wide digits and marks of a Chinese keyboard made plain.
inline QString asPlainlyTyped(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').trimmed();
}

} // namespace neuronlab
