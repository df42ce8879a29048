// Where a line may end in a script that has no spaces, such as Chinese.
#pragma once

#include <QStringList>

namespace neuronlab {

/// The text, cut wherever a line may end beside a letter of such a script. Other text stays whole.
QStringList unspacedPieces(const QString& text);

/// Whether a line may end between the two, by the same rule.
bool breaksWithoutSpace(const QString& before, const QString& after);

} // namespace neuronlab
