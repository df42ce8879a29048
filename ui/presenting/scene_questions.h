// The small dialogs about one scene or one lecture.
#pragma once

#include "core/io/lessons/scene_list.h"

#include <functional>

class QWidget;

namespace neuronlab {

class Presenter;

/// A scene's notes, and what the clicker does in it.
void askForScript(QWidget* parent, const std::string& title, const SceneList::Script& script,
                  const std::function<void(const SceneList::Script&)>& keep);

/// Whether to put what is on screen in this scene's place.
void askToUpdate(QWidget* parent, Presenter& presenter, const SceneList& scenes, std::size_t scene);

void askForName(QWidget* parent, const QString& heading, const QString& name,
                const std::function<void(const QString&)>& keep);

/// Enter keeps it.
void askToRemove(QWidget* parent, const QString& heading, const QString& loss,
                 const std::function<void()>& remove);

} // namespace neuronlab
