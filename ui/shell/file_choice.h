// Asks for a file's name, starting in the folder that was used last.
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace neuronlab {

using PathTaker = std::function<void(const QString& path)>;

/// Without the signs that some system forbids in a name.
QString asFileName(QString text);

/// Each returns at once. `take` is called once the chooser has closed, and only with a name.
void askToOpen(QWidget* window, const QString& title, const QStringList& filters,
               const PathTaker& take);

/// A name without an ending gets that of the filter in use, such as "Picture (*.png)".
void askToSave(QWidget* window, const QString& title, const QString& name,
               const QStringList& filters, const PathTaker& take);

void askForFolder(QWidget* window, const QString& title, const PathTaker& take);

} // namespace neuronlab
