// Reads who is in a class, from the list that a course's own system exports or a person types.
#pragma once

#include "core/data/student.h"

#include <QString>

#include <span>
#include <vector>

namespace neuronlab {

inline constexpr std::size_t mostStudents = 2000;

/// Of a text or a workbook. docs/assignments.md says which columns count. Throws a Refusal.
std::vector<Student> readClassList(const QString& path);

/// The same for all the ways to type one id: letter case, spaces and leading zeros do not count.
std::string plainId(const std::string& id);

/// A file name for each, without an ending. They differ, and suit every system.
std::vector<QString> fileStemsFor(std::span<const Student> students);

} // namespace neuronlab
