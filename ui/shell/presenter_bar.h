// The one line of controls under the views while presenting.
#pragma once

#include <QWidget>

class QMenu;

namespace neuronlab {

class Actions;
class Label;
class NumberField;
class Presenter;
class Session;

class PresenterBar : public QWidget {
    Q_OBJECT

public:
    PresenterBar(Session& session, Presenter& presenter, const Actions& actions);

private:
    void refresh();
    void fillViews(QMenu& menu);

    Session& session_;
    Presenter& presenter_;
    Label* title_;
    Label* status_;
    Label* rateName_;
    NumberField* rate_;
    std::vector<QWidget*> pagers_;
};

} // namespace neuronlab
