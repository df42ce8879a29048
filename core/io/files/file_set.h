// Files that belong together, and so are written all or none.
#pragma once

#include <QStringList>

#include <span>
#include <string>

namespace neuronlab {

struct NamedFile {
    QString name; ///< It may lie in a folder of its own: "students/Ada.pdf".
    std::string bytes;
};

enum class Existing { Keep, Replace };

/// Those of `names` that `folder` already holds.
QStringList namesTakenIn(const QString& folder, const QStringList& names);

/// Makes the folder if need be. Throws a Refusal, and then leaves the folder's files as they were.
void writeFileSet(const QString& folder, std::span<const NamedFile> files, Existing existing);

} // namespace neuronlab
