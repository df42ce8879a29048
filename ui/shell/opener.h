// Opens data into a session. Whatever goes wrong, the current experiment stays.
#pragma once

#include "ui/session/session.h"

namespace neuronlab {

class Opener : public QObject {
    Q_OBJECT

public:
    /// Its dialogs stand over `window`.
    Opener(Session& session, QWidget* window);

    /// A built-in name or a path.
    void open(const QString& source);

    void askForFile();
    void askForColumns();

private:
    void ask(const std::shared_ptr<const Table>& table, const Selection& selection);
    void use(const DatasetPtr& data);
    void complain(const QString& source, const QString& cause);

    Session& session_;
    QWidget* window_;
    QString folder_;
};

} // namespace neuronlab
