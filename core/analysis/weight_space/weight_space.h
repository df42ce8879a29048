// The training error over two parameters, with the others held.
#pragma once

#include "core/analysis/weight_space/weight_window.h"

#include <functional>

namespace neuronlab {

/// Amounts of work, in units of about a nanosecond. No clock is read, so a picture repeats.
inline constexpr double workInMotion = 4e6;
inline constexpr double workAtRest = 1e8;

/// All that a surface depends on: equal keys give equal surfaces. Moving the pair changes no key.
struct SurfaceKey {
    ExamplesPtr examples;
    Network held; ///< With the pair set to 0.
    Conventions conventions;
    Loss loss = Loss::Squared;
    ParameterPair pair;
    WeightWindow window;
    int resolution = 0; ///< The most samples each way.
    double work = 0;

    bool operator==(const SurfaceKey&) const = default;
};

SurfaceKey surfaceKeyOf(const State& state, const ExamplesPtr& examples, ParameterPair pair,
                        const WeightWindow& window, int resolution, double work);

/// Samples on an even grid, row by row from the window's top left corner to its bottom right one.
struct ErrorSurface {
    WeightWindow window;
    int side = 0;               ///< Samples each way. Below the resolution if the work ran short.
    std::size_t rowsUsed = 0;   ///< An even sample of the training rows, if the work ran shorter.
    std::size_t rows = 0;       ///< All training rows.
    bool countsWrong = false;   ///< For step outputs: rows wrong among those used. Else the loss.
    std::vector<double> errors; ///< Finite, and without the penalties.
    Range range;                ///< Of the errors.
    Point lowest;               ///< The lowest sample; of equal ones, the most central.

    double at(int column, int row) const { return errors[row * side + column]; }
    Point pointAt(double column, double row) const {
        return {window.across.at(column / (side - 1)), window.up.at(1 - row / (side - 1))};
    }
};

/// Gives nothing if it was interrupted.
std::optional<ErrorSurface> surfaceOf(const SurfaceKey& key,
                                      const std::function<bool()>& interrupted = {});

/// "Estimated from 64 of 1,348 rows." Empty if all were used.
std::string samplingText(const ErrorSurface& surface);

/// Whether a parameter outside the pair learns, so that the surface shifts as the run goes on.
bool isSlice(const State& state, ParameterPair pair);

} // namespace neuronlab
