// The Export menu: figures of the views on screen, animations, tables, scripts and worksheets.
#pragma once

#include "ui/session/session.h"

class QMenu;

namespace neuronlab {

class Document;
class View;

class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Session& session, Document& document, QWidget* window);

    QMenu* menu() const { return menu_; }

    /// The view under the mouse, or else the whole window.
    void copyPointedView();

private:
    using Text = std::function<std::string(const SessionSnapshot& work, const QString& path)>;

    void fillMenu();
    QString nameOnScreen() const;
    void saveAll(const QString& parent);
    void saveView(View* view);
    void saveTorchScript();
    void copyView(View* view);
    void saveText(const QString& title, const QString& what, const QStringList& filters,
                  const Text& text);
    void write(const QString& path, const std::function<std::string()>& contents);

    Session& session_;
    Document& document_;
    QWidget* window_;
    QMenu* menu_;
};

} // namespace neuronlab
