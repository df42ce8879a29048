// A copy of a dataset's table to change by hand, whose columns keep their roles and their words.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

/// Marked as edited. The classes, and the words of the inputs, are pinned in their order.
Table draftOf(const Dataset& data);

/// The table's columns that give the inputs, each once.
std::vector<std::size_t> inputColumnsOf(const Dataset& data);

/// Selects these columns, with the task and the classes of `data`. Nothing is left to the defaults,
/// which could come out otherwise for other rows.
DatasetPtr selectLike(const Dataset& data, Table draft, const std::vector<std::size_t>& inputs,
                      const std::vector<std::size_t>& targets);

/// Without the inputs and classes whose words no row in use has any more; null if there are none.
/// Two classes stay two.
DatasetPtr withoutIdleWords(const Dataset& data);

} // namespace neuronlab
