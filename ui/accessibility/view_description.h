// A painted view in words, for a screen reader.
#pragma once

#include <QString>

namespace neuronlab {

class Session;
class View;

/// What the view shows, the weights, and a sentence about the step, a line each. It tells no result
/// that the step's phase still hides, and stays short however large the network is.
QString descriptionOf(const View& view, const Session& session);

} // namespace neuronlab
