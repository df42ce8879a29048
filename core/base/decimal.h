// Rounding in decimal, with the same result on every machine.
#pragma once

namespace neuronlab {

/// The exponent of the leading decimal digit of a positive number: 2 for 345, −1 for 0.3.
int leadingPlace(double size);

/// The double nearest to `value` rounded to a multiple of 10^place. Never −0.
double roundedToPlace(double value, int place);

/// The largest of 1, 2 or 5 times a power of ten that does not pass a positive `size`.
double roundBelow(double size);

} // namespace neuronlab
