# What any build of the core needs, so that its numbers are the same on every processor.

# A fused multiply-add rounds once where the source rounds twice.
set(exact_arithmetic -ffp-contract=off)

# Eigen would order its sums by the processor's vectors and caches.
set(exact_algebra EIGEN_DONT_VECTORIZE EIGEN_NO_CPUID EIGEN_DEFAULT_L1_CACHE_SIZE=32768
                  EIGEN_DEFAULT_L2_CACHE_SIZE=262144 EIGEN_DEFAULT_L3_CACHE_SIZE=2097152)

# The kernels keep vectors in arrays, which SVE's cannot be in. SSSE3 would only add build time.
set(unused_instruction_sets
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
