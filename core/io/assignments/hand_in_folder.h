// Finds the hand-ins in a folder or a zip archive, however deep a course's own system has put them.
#pragma once

#include "core/io/files/read_progress.h"
#include "core/teaching/marking/hand_in.h"

#include <QString>

namespace neuronlab {

inline constexpr qsizetype mostFilesSearched = 20'000;

struct FoundFile {
    std::string path; ///< Within the folder.
    std::optional<HandIn> handIn;
    std::string fault; ///< Why there is none.
};

/// Gives `take` each file but the hidden ones, in the order of their paths. Throws a Refusal only
/// if the folder itself cannot be read, or ReadCancelled.
void findHandIns(const QString& folder, const ReadProgress& progress,
                 const std::function<void(FoundFile)>& take);

} // namespace neuronlab
