# What any build of the core needs, so that its numbers are the same on every processor.

# A fused multiply-add rounds once where the source rounds twice.
set(exact_arithmetic -ffp-contract=off)

# The kernels keep vectors in arrays, which SVE's cannot be in. SSSE3 would only add build time.
set(unused_instruction_sets
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
