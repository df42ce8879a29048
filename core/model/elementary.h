// The exponential and the logarithm from + − × ÷ alone. The C library's differ by version and CPU,
// and a run must replay to the same bits on every machine.
#pragma once

namespace neuronlab {

/// eˣ, with x held to ±700 so that the result is always a normal number.
double exponential(double x);

/// ln x, for a positive x.
double logarithm(double x);

} // namespace neuronlab
