// Changes to the data that both a menu and the table of rows offer.
#pragma once

#include <cstdint>

namespace neuronlab {

class Session;

void addRowLike(Session& session, std::uint32_t row);
void eraseRow(Session& session, std::uint32_t row);

} // namespace neuronlab
