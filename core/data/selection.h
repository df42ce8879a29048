// Gives a table's columns their roles, and makes a dataset of them.
#pragma once

#include "core/base/refusal.h"
#include "core/data/dataset.h"

namespace neuronlab {

/// The table leaves open which column is the target: a window asks, and a command refuses.
class AmbiguousTarget : public Refusal {
public:
    AmbiguousTarget(const std::string& message, std::size_t likeliest)
        : Refusal(Fault::Option, message), likeliest_(likeliest) {}

    std::size_t likeliest() const { return likeliest_; }

private:
    std::size_t likeliest_;
};

/// Throws a Refusal where the selection does not fit the table. Keeps any number of classes.
DatasetPtr select(std::shared_ptr<const Table> table, const Selection& selection);

/// Whether a column holds a few words, two values, or at most 20 whole numbers that repeat.
bool looksLikeClasses(const Column& column);

/// A column's values as class names, sorted, numbers as numbers.
std::vector<std::string> classNames(const Column& column);

/// A text that names exactly this column in a Selection, whatever the other columns are called.
std::string referenceTo(const Table& table, std::size_t column);

} // namespace neuronlab
