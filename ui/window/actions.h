// Everything that a menu, a button or a key can do, each once.
#pragma once

#include "ui/session/session.h"

#include <QAction>

class QMenu;
class QMenuBar;

namespace neuronlab {

class Document;
class Exporter;
class LanguageMenu;
class LessonEditor;
class Opener;
class Presenter;
class Tutor;

class Actions : public QObject {
    Q_OBJECT

public:
    struct Targets {
        Session& session;
        Document& document;
        Opener& opener;
        Tutor& tutor;
        Presenter& presenter;
        LessonEditor& editor;
    };

    Actions(const Targets& targets, QWidget* window);

    void fill(QMenuBar& bar) const;

    Exporter* exporter;
    QMenu* recent;
    LanguageMenu* language;
    QAction* open;
    QAction* save;
    QAction* saveAs;
    QAction* copy;
    QAction* paste;
    QAction* blank;
    QAction* exercise;
    QAction* matrices;
    QAction* newRow;
    QAction* newInput;
    QAction* predict;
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
    QAction* compare;
    QAction* lessons;
    QAction* twoTone;
    QAction* hideHeldOut;
    QAction* dark;
    QAction* still;

    QAction* openLesson;
    QList<QAction*> writing; ///< Of lessons.
    QAction* assign = nullptr;
    QAction* mark = nullptr;
    QAction* handIn = nullptr;
    QAction* reloadLesson;
    QAction* openPage;
    QAction* copyLink;
    QAction* nextPage;
    QAction* previousPage;
    QAction* present;
    QAction* presentOwn;
    QAction* leave;
    QAction* chooseViews;
    QAction* blankScreen;
    QAction* pen;
    QAction* spotlight;
    QAction* mouseEdits;
    QAction* zoom;
    QAction* wipe;
    QAction* swapScreens;
    QAction* addScene;
    QAction* updateScene;
    QAction* scenes;

    QAction* help;
    QAction* about;

private:
    QAction* make(const QString& text, const QString& idea, const QList<QKeySequence>& keys,
                  const std::function<void()>& act);
    void makeFileActions(Document& document, Opener& opener);
    void makeDataActions(Opener& opener);
    void makeRunActions();
    void makeViewActions();
    void makeTabActions();
    void makeLessonActions(Document& document);
    void makeClassActions(LessonEditor& editor);
    void makePresentingActions();
    void makePointerActions();
    void enable();
    void fillTeachMenu(QMenu& menu) const;
    void enableTeaching();

    Session& session_;
    Tutor& tutor_;
    Presenter& presenter_;
    QWidget* window_;
};

} // namespace neuronlab
