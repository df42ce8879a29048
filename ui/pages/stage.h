// Shows just a few chosen views, for a lesson's page or for presenting.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace neuronlab {

class View;

class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Session& session);

    /// Of up to three, the first square plot has the whole height. Presenting shows no tools.
    void setSights(std::vector<Sight> sights, bool presenting);

private:
    std::vector<Sight> suitedSights(const Frame& frame) const;
    void follow();
    void clear();
    void build();
    View* viewOf(Sight sight);

    Session& session_;
    std::vector<Sight> wanted_;
    bool presenting_ = false;
    bool awaitsFrame_ = false; ///< The session's frame is still of another desk.
    std::vector<Sight> shown_;
    QWidget* sheet_ = nullptr;
};

} // namespace neuronlab
