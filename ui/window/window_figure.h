// Draws a whole window that is not on screen.
#pragma once

#include "ui/session/session.h"

#include <QSize>

namespace neuronlab {

/// Runs the event loop until the session's frame answers everything that has been asked of it.
void waitForRest(Session& session);

/// As png, svg or pdf, in the theme that is set.
QByteArray windowFigure(Session& session, QSize size, const QString& format);

} // namespace neuronlab
