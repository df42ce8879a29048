// Changes to the data that both a menu and the table of rows offer.
#pragma once

#include <cstdint>

namespace neuronlab {

class ViewHost;
struct Examples;

void addRowLike(ViewHost& host, const Examples& examples, std::uint32_t row);
void eraseRow(ViewHost& host, std::uint32_t row);

} // namespace neuronlab
