// Tells from a column's name and cells what it holds, and whether it is fit to be an input.
#pragma once

#include "core/data/table.h"

namespace neuronlab {

/// Whether these are targets for "rests" and "fires" as books write them: 0 and 1, −1 and 1, or a
/// pair drawn in evenly from those, such as 0.1 and 0.9.
bool areTargetCodes(Range pair);

/// Whether a column holds a few words, target codes, or at most 20 whole numbers that repeat.
bool looksLikeClasses(const Column& column);

/// Row names, or a name such as "id", "No." or "PassengerId".
bool isNamedLikeIdentifier(const Column& column);

/// Whether a column is about its rows rather than of them: dates, addresses, names or remarks.
bool annotatesRows(const Column& column);

/// Over 20 different words, more than half as many as there are cells.
bool isFreeText(const Column& column);

/// A count of a few rows, which may be a real input, as in hours of study from 1 to 10.
bool mayNumberTheRows(const Column& column);

/// Why a column is empty, or does no more than tell its rows apart; nothing if it holds data.
std::optional<std::string> whyNoData(const Table& table, std::size_t column, bool hasOtherInputs);

/// Why a column is no input unless it is asked for, for those reasons or others; nothing if it is.
std::optional<std::string> whyNoInput(const Table& table, std::size_t column, bool hasOtherInputs);

/// Whether a column may tell who a row is about, or cannot be learned from anyway.
bool isIdentifierOrText(const Table& table, std::size_t column);

} // namespace neuronlab
