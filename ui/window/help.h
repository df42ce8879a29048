// The Help menu's pages.
#pragma once

class QWidget;

namespace neuronlab {

class Actions;

/// The keys and the glossary.
void showKeys(const Actions& actions, QWidget* window);
void showAbout(QWidget* window);

} // namespace neuronlab
