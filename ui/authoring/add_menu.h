// The menu of what can be added to a page, so that nobody need know its lines by heart.
#pragma once

#include <QMenu>

namespace neuronlab {

class TextPane;

class AddMenu : public QMenu {
    Q_OBJECT

public:
    AddMenu(TextPane& pane, QWidget* parent);

signals:
    void pageAsked();

private:
    /// Ticks the names that the page's line with this key has, or else the `usual` ones.
    void addList(const QString& title, const std::string& key, const QStringList& names,
                 const QStringList& usual);

    TextPane& pane_;
};

} // namespace neuronlab
