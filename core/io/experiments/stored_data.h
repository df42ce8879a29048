// An experiment's examples as its file holds them: the table, and each decision made about it.
#pragma once

#include "core/data/examples.h"

namespace neuronlab {

/// The decisions are kept, not made again, because a later release may have other defaults.
struct StoredData {
    Table table;
    std::optional<std::string> truth; ///< The built-in name of the table's true function.
    Dataset data;                     ///< Without its table, its values and its targets.
    std::vector<std::size_t> rowsLeftOut;
    Preparation preparation;
    Scale scale = Scale::None;
    double heldOutShare = 0;
    Basis basis;
};

/// Who a file is for. Its owner gets back every column that could be learned from. Others get only
/// the rows and columns in use, and of built-in data only the name.
enum class Audience { Owner, Others };

StoredData storedFrom(const Examples& examples, Audience audience);

/// Throws FormatError or a Refusal if the parts do not fit each other.
ExamplesPtr examplesFrom(StoredData stored);

} // namespace neuronlab
