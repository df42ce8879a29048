// The role, state and value that each of the app's own widgets has for a screen reader.
#pragma once

#include <QAccessible>

namespace neuronlab {

/// A QAccessible::InterfaceFactory. Null for a widget that Qt describes well enough.
QAccessibleInterface* accessibleFor(const QString& className, QObject* object);

} // namespace neuronlab
