// Gives a table's columns their roles, and makes a dataset of them.
#pragma once

#include "core/base/refusal.h"
#include "core/data/column_references.h"
#include "core/data/dataset.h"

namespace neuronlab {

/// The defaults cannot be trusted on this table: a window asks, and a command refuses.
class UnclearSelection : public Refusal {
public:
    /// The message is the question, and then how a command answers it.
    UnclearSelection(const std::string& question, const std::string& options, Selection likeliest)
        : Refusal(Fault::Option, question + " " + options), question_(question),
          likeliest_(std::move(likeliest)) {}

    const std::string& question() const { return question_; }
    const Selection& likeliest() const { return likeliest_; }

private:
    std::string question_;
    Selection likeliest_;
};

/// Throws a Refusal where the selection does not fit the table. Keeps any number of classes.
/// Where the target is one column for each class, the dataset's table has gained a joined column.
DatasetPtr select(std::shared_ptr<const Table> table, Selection selection);

} // namespace neuronlab
