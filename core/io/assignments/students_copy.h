// Makes the students' copy of an assignment: the lecturer's lesson without its key.
#pragma once

#include <QByteArray>

namespace neuronlab {

/// `lesson` has been read without a fault. Throws a Refusal that names a line which the copy needs,
/// and which would show how an answer is worked out.
QByteArray studentsCopyOf(const QByteArray& lesson);

} // namespace neuronlab
