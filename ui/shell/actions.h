// Everything that a menu, a button or a key can do, each once.
#pragma once

#include "ui/session/session.h"

#include <QAction>

class QMenuBar;

namespace neuronlab {

class Opener;

class Actions : public QObject {
    Q_OBJECT

public:
    Actions(Session& session, Opener& opener, QWidget* window);

    void fill(QMenuBar& bar) const;

    QAction* open;
    QAction* columns;
    QAction* quit;
    QAction* undo;
    QAction* redo;
    QAction* play;
    QAction* step;
    QAction* back;
    QAction* phase;
    QAction* phaseBack;
    QAction* epoch;
    QAction* mistake;
    QAction* restart;
    QAction* newStart;
    QAction* zeroStart;
    QAction* experiment;
    QAction* rates;
    QAction* twoTone;
    QAction* hideHeldOut;
    QAction* dark;
    QAction* help;
    QAction* about;

private:
    QAction* make(const QString& text, const QString& idea, const QList<QKeySequence>& keys,
                  const std::function<void()>& act);
    void makeRunActions();
    void makeViewActions();
    void enable();

    Session& session_;
    QWidget* window_;
};

} // namespace neuronlab
