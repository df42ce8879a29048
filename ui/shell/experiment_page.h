// The views of one experiment, side by side. Any of them can be enlarged to fill the page.
#pragma once

#include <QWidget>

class QGridLayout;

namespace neuronlab {

class Card;
class Session;

class ExperimentPage : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentPage(Session& session);

private:
    struct Place {
        Card* view;
        int row;
        int column;
        int columns = 1;
    };

    /// Null brings all views back.
    void enlarge(const Card* chosen);

    QGridLayout* grid_;
    std::vector<Place> places_;
};

} // namespace neuronlab
