// Shows a student what their hand-in holds, and saves it.
#pragma once

class QWidget;

namespace neuronlab {

class Tutor;

/// Of the open lesson. It returns at once.
void askToHandIn(Tutor& tutor, QWidget* window);

} // namespace neuronlab
