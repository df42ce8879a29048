// Opens the SOURCE of a command or a window: a built-in name or a file.
#pragma once

#include "core/base/translation.h"
#include "core/io/tables/read_options.h"

#include <QString>

#include <memory>
#include <span>
#include <string_view>

namespace neuronlab {

struct BuiltIn {
    enum class Kind { Gate, Generated, Measured };

    std::string_view name; ///< "and"
    LaterText title;       ///< "AND gate"
    Kind kind;
};

/// In the order of the window's list.
std::span<const BuiltIn> builtIns();

/// In any letter case.
bool isBuiltInName(const QString& source);

/// Gives built-in rows their title in the language in use. Any others keep theirs.
void translateTitle(Table& table);

/// Each part that is given replaces the generated table's own default.
struct SamplingChoice {
    std::optional<std::size_t> rows;
    std::optional<double> noise;
    std::optional<std::uint64_t> seed;
};

/// A built-in name in any letter case, else a path. Throws a Refusal that names the cause.
std::shared_ptr<const Table> openSource(const QString& source, const SamplingChoice& sampling = {},
                                        const ReadOptions& reading = {});

/// The built-in name of the data that were drawn from this function, if any were.
std::optional<std::string> nameOfTrueFunction(TrueFunction truth);

/// Null unless data of this name have a true function of that many inputs.
TrueFunction trueFunctionNamed(std::string_view name, std::size_t inputs);

} // namespace neuronlab
