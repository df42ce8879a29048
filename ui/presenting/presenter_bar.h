// The line of controls under the views while presenting.
#pragma once

#include <QWidget>

class QAction;
class QMenu;

namespace neuronlab {

struct Frame;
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
    QStringList scoresOf(const Frame& frame) const;
    int roomForStatus() const;
    void fillViews(QMenu& menu);

    Session& session_;
    Presenter& presenter_;
    Label* title_;
    Label* status_;
    Label* scores_; ///< A line of their own, for two scores or a long one.
    Label* rateName_;
    NumberField* rate_;
    std::vector<QWidget*> pagers_;
    std::vector<QWidget*> buttons_;
    bool hasTwoLines_ = false; ///< It then keeps them for the scene, so that the views stay still.
};

} // namespace neuronlab
