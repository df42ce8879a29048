// Asks for a file's name, starting in the folder that was used last.
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace neuronlab {

using PathTaker = std::function<void(const QString& path)>;

/// Without the signs that some system forbids in a name.
QString asFileName(QString text);

/// `path`, if it has the ending of one of the filters, such as "Picture (*.png)". Any other name
/// gains the ending of the `chosen` filter, so "Week 1.2" becomes "Week 1.2.png".
QString withEnding(const QString& path, const QStringList& filters, const QString& chosen);

/// Each returns at once. `take` is called once the chooser has closed, and only with a name.
void askToOpen(QWidget* window, const QString& title, const QStringList& filters,
               const PathTaker& take);

/// The name is settled by withEnding(). `take` gets one that is free, or that the person has agreed
/// to replace.
void askToSave(QWidget* window, const QString& title, const QString& name,
               const QStringList& filters, const PathTaker& take);

void askForFolder(QWidget* window, const QString& title, const PathTaker& take);

/// Enter takes `rename`, the choice that loses nothing.
void askToReplace(QWidget* window, const QString& why, const std::function<void()>& replace,
                  const std::function<void()>& rename);

} // namespace neuronlab
