// Copy a link: to the page of a lesson that is open, or else to the experiment on screen.
#pragma once

class QWidget;

namespace neuronlab {

class Session;
class Tutor;

void copyLinkTo(Session& session, const Tutor& tutor, QWidget* window);

} // namespace neuronlab
