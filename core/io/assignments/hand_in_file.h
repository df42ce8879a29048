// A hand-in as a file. docs/assignments.md describes it. Whoever reads one trusts nothing in it.
#pragma once

#include "core/teaching/marking/hand_in.h"

#include <QByteArray>
#include <QString>

namespace neuronlab {

inline constexpr QLatin1String handInSuffix(".handin");
inline constexpr qint64 mostHandInBytes = 2'000'000;
inline constexpr qsizetype longestName = 100; ///< Or id.

/// By how the file begins.
bool looksLikeHandIn(const QByteArray& bytes);

/// What handInBytes() gives, whether or not it would be read.
QByteArray textOf(const HandIn& handIn);

// These throw a Refusal that names the cause.

QByteArray handInBytes(const HandIn& handIn);
HandIn readHandIn(const QByteArray& bytes);

/// A try at a page, as the student's own machine keeps it.
struct KeptTry {
    PageWork work;
    std::size_t met = 0;        ///< How many of its goals.
    std::optional<Moment> left; ///< How the page was last seen.
};

QByteArray keptTryBytes(const KeptTry& kept);

/// None if the bytes are empty or damaged.
std::optional<KeptTry> readKeptTry(const QByteArray& bytes);

/// The numbers of a students' copy are drawn with this.
std::uint64_t seedFor(const Lesson& lesson, const Student& student);

} // namespace neuronlab
