// Makes the students' copy of an assignment: the lecturer's lesson without its key.
#pragma once

#include <QByteArray>

namespace neuronlab {

/// `lesson` has been read without a fault. Throws a Refusal that names a line which the copy needs,
/// and which would show how an answer is worked out.
QByteArray studentsCopyOf(const QByteArray& lesson);

/// For a lesson with goals and no `points:` line: says that the first is worth 1. That makes it an
/// assignment, for which only the students' copy can be handed in.
QByteArray withPointsStated(const QByteArray& lesson);

} // namespace neuronlab
