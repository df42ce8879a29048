// The line of controls under the views while presenting.
#pragma once

#include <QWidget>

class QAction;
class QMenu;

namespace neuronlab {

class Label;
class NumberField;
class Presenter;
class Session;
class ViewHost;

class PresenterBar : public QWidget {
    Q_OBJECT

public:
    /// The window's actions that its buttons stand for.
    struct Actions {
        QAction* previousPage;
        QAction* nextPage;
        QAction* restart;
        QAction* play;
        QAction* chooseViews;
        QAction* leave;
        QList<QAction*> pointer;
    };

    /// `host` takes its edits.
    PresenterBar(Session& session, ViewHost& host, Presenter& presenter, const Actions& actions);

private:
    void refresh();
    void fillViews(QMenu& menu);

    Session& session_;
    Presenter& presenter_;
    Label* title_;
    Label* status_;
    Label* scores_; ///< Two scores need a line of their own.
    Label* rateName_;
    NumberField* rate_;
    std::vector<QWidget*> pagers_;
};

} // namespace neuronlab
