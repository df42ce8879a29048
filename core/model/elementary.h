// The kernels' elementary functions, for one number at a time. The C library's differ by version
// and CPU, and a run must replay to the same bits on every machine.
#pragma once

namespace neuronlab {

/// Past this net a sigmoid or a softmax term is taken as flat. Smaller outputs than e⁻¹⁰⁰ would
/// lead to subnormal products, which some CPUs take a hundred times as long over.
inline constexpr double flatNet = 100;

/// eˣ, with x held to ±700 so that the result is always a normal number.
double exponential(double x);

/// ln x, for a positive x.
double logarithm(double x);

double sigmoid(double net);
double hyperbolicTangent(double net);

} // namespace neuronlab
