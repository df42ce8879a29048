// The matrix product and the transpose. Each lane has a sum of its own, added up in a fixed order.
// Highway compiles this once for each instruction set, hence the guard that toggles.
#if defined(NEURONLAB_MATRIX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NEURONLAB_MATRIX_INL
#undef NEURONLAB_MATRIX_INL
#else
#define NEURONLAB_MATRIX_INL
#endif

#include "core/model/elementary-inl.h"

#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace neuronlab::HWY_NAMESPACE {

/// A matrix that is read one number at a time, so it can lie either way round.
template <class T>
struct Scalars {
    const T* first;
    std::size_t down;
    std::size_t across;
};

/// A matrix whose rows are whole, aligned vectors.
template <class T>
struct Vectors {
    T* first;
    std::size_t down;
};

struct Extent {
    std::size_t rows;    ///< Of the result.
    std::size_t vectors; ///< In each row of the result.
    std::size_t terms;   ///< In each sum.
};

enum class Start { FromZero, FromResult };

constexpr std::size_t vectorsFor(std::size_t count) {
    return (count + lanes - 1) / lanes;
}

/// One tile of the product, held in registers. Only floats, which are for pictures, are fused.
template <std::size_t Rows, std::size_t Count, class T>
HWY_INLINE void multiplyTile(Scalars<T> a, Vectors<const T> b, Vectors<T> c, std::size_t terms,
                             Start start) {
    constexpr hn::ScalableTag<T> tag;
    constexpr std::size_t width = hn::MaxLanes(tag);
    hn::Vec<decltype(tag)> sums[Rows][Count];
    for (std::size_t i = 0; i < Rows; ++i) {
        for (std::size_t j = 0; j < Count; ++j) {
            sums[i][j] = start == Start::FromZero ? hn::Zero(tag)
                                                  : hn::Load(tag, c.first + i * c.down + j * width);
        }
    }
    for (std::size_t k = 0; k < terms; ++k) {
        for (std::size_t i = 0; i < Rows; ++i) {
            const auto left = hn::Set(tag, a.first[i * a.down + k * a.across]);
            for (std::size_t j = 0; j < Count; ++j) {
                const auto right = hn::Load(tag, b.first + k * b.down + j * width);
                if constexpr (std::is_same_v<T, float>) {
                    sums[i][j] = hn::MulAdd(left, right, sums[i][j]);
                } else {
                    sums[i][j] = sums[i][j] + left * right;
                }
            }
        }
    }
    for (std::size_t i = 0; i < Rows; ++i) {
        for (std::size_t j = 0; j < Count; ++j) {
            hn::Store(sums[i][j], tag, c.first + i * c.down + j * width);
        }
    }
}

template <std::size_t Count, std::size_t Rows = 4, class T>
HWY_INLINE void multiplyStrip(Scalars<T> a, Vectors<const T> b, Vectors<T> c, Extent extent,
                              Start start) {
    for (; extent.rows >= Rows; extent.rows -= Rows) {
        multiplyTile<Rows, Count>(a, b, c, extent.terms, start);
        a.first += Rows * a.down;
        c.first += Rows * c.down;
    }
    if constexpr (Rows > 1) {
        multiplyStrip<Count, Rows / 2>(a, b, c, extent, start);
    }
}

/// Sixteen sums fit in 32 registers, and eight in 16.
inline constexpr std::size_t widestStrip = HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3 ? 2 : 4;

/// c(i, j) = Σₖ a(i, k) × b(k, j), with k rising.
template <std::size_t Count = widestStrip, class T>
HWY_INLINE void multiply(Scalars<T> a, Vectors<const T> b, Vectors<T> c, Extent extent,
                         Start start = Start::FromZero) {
    constexpr std::size_t width = Count * hn::MaxLanes(hn::ScalableTag<T>());
    for (; extent.vectors >= Count; extent.vectors -= Count) {
        multiplyStrip<Count>(a, b, c, extent, start);
        b.first += width;
        c.first += width;
    }
    if constexpr (Count > 1) {
        multiply<Count / 2>(a, b, c, extent, start);
    }
}

/// Turns a square of lanes × lanes numbers about its diagonal.
HWY_INLINE void transposeSquare([[maybe_unused]] Vector (&square)[lanes]) {
#if HWY_TARGET != HWY_SCALAR
    for (std::size_t round = 1; round < lanes; round *= 2) {
        Vector dealt[lanes];
        for (std::size_t i = 0; i < lanes / 2; ++i) {
            dealt[i] = hn::ConcatEven(doubles, square[2 * i + 1], square[2 * i]);
            dealt[lanes / 2 + i] = hn::ConcatOdd(doubles, square[2 * i + 1], square[2 * i]);
        }
        for (std::size_t i = 0; i < lanes; ++i) {
            square[i] = dealt[i];
        }
    }
#endif
}

/// Reads and writes whole squares, so `rows` is a multiple of the lanes.
HWY_INLINE void transpose(Vectors<const double> from, std::size_t rows, std::size_t vectors,
                          Vectors<double> to) {
    for (std::size_t row = 0; row < rows; row += lanes) {
        for (std::size_t column = 0; column < vectors * lanes; column += lanes) {
            Vector square[lanes];
            for (std::size_t i = 0; i < lanes; ++i) {
                square[i] = load(from.first + (row + i) * from.down + column);
            }
            transposeSquare(square);
            for (std::size_t i = 0; i < lanes; ++i) {
                store(square[i], to.first + (column + i) * to.down + row);
            }
        }
    }
}

} // namespace neuronlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
