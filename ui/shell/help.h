// The Help menu's pages.
#pragma once

class QWidget;

namespace neuronlab {

class Actions;

void showKeys(const Actions& actions, QWidget* window);
void showAbout(QWidget* window);

} // namespace neuronlab
