// The kernels' elementary functions, for one number at a time. The C library's differ by version
// and CPU, and a run must replay to the same bits on every machine.
#pragma once

namespace neuronlab {

/// eˣ, with x held to ±700 so that the result is always a normal number.
double exponential(double x);

/// ln x, for a positive x.
double logarithm(double x);

double sigmoid(double net);
double hyperbolicTangent(double net);

} // namespace neuronlab
