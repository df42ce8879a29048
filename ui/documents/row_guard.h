// Offers to take back any change that has dropped rows made by hand, as an edit in the past does.
#pragma once

#include "ui/session/session.h"

#include <QTimer>

namespace neuronlab {

class RowGuard : public QObject {
    Q_OBJECT

public:
    /// Its question stands over `window`.
    RowGuard(Session& session, QWidget* window);

    /// The person has agreed to what the last change dropped.
    void dismiss();

private:
    void check(const SessionSnapshot& before);
    void ask();

    Session& session_;
    QWidget* window_;
    std::optional<SessionSnapshot>
        before_; ///< The work with those rows, until the question is put.
    QTimer wait_;
};

} // namespace neuronlab
