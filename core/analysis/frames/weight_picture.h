// All that the view of weight space draws, and the cache that keeps it still and quick.
#pragma once

#include "core/analysis/frames/request.h"
#include "core/analysis/weight_space/half_planes.h"
#include "core/analysis/weight_space/level_lines.h"

namespace neuronlab {

struct ContouredSurface {
    ErrorSurface surface;
    std::vector<Contour> contours;
};

struct WeightPicture {
    ParameterPair pair;
    WeightWindow window;
    std::shared_ptr<const ContouredSurface>
        contoured;                     ///< The same object for as long as it is the same.
    std::vector<HalfPlane> halfPlanes; ///< For a step neuron, unless the rows are too many.
    std::vector<Point> solutions;
    /// In a race of step neurons that is a slice, each lane has its own, in place of all the above.
    std::vector<std::vector<Point>> laneSolutions;
    std::optional<Point> lowest; ///< Of the surface, if that lies within the window.
    bool isSlice = false;
    std::vector<double> held; ///< All parameters, as the surface has those outside the pair.
    WeightPath path;          ///< Of the one run. A race's lanes have their own.
};

class WeightPictures {
public:
    /// Each gives nothing if it was interrupted.
    std::optional<WeightPicture> ofRun(const Setup& setup, const State& state, WeightPath path,
                                       const ViewRequest& viewRequest,
                                       const Timeline::Interrupt& interrupted);

    /// The other parameters are held at the optimum or, where that is unknown, as in the best lane.
    std::optional<WeightPicture> ofRace(const Setup& setup, std::span<const Lane> lanes,
                                        const ViewRequest& viewRequest,
                                        const Timeline::Interrupt& interrupted);

private:
    void follow(Setup setup, const ExamplesPtr& examples, const ViewRequest& viewRequest);
    std::optional<Point> optimumPoint() const;
    std::optional<WeightPicture> around(const State& state, const ViewRequest& viewRequest,
                                        const Timeline::Interrupt& interrupted);

    Setup setup_;
    ParameterPair pair_;
    std::optional<std::vector<double>> optimum_;
    std::optional<WeightWindow> window_;
    SurfaceKey key_;
    std::shared_ptr<const ContouredSurface> contoured_;
};

} // namespace neuronlab
