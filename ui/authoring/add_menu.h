// The menu of what can be added to a page, so that nobody need know its lines by heart.
#pragma once

#include "core/teaching/lab/control.h"
#include "core/teaching/lab/view_kind.h"

#include <QMenu>

namespace neuronlab {

class TextPane;

/// Gives the heading that a view has on screen.
using ViewNamer = std::function<QString(ViewKind)>;

class AddMenu : public QMenu {
    Q_OBJECT

public:
    AddMenu(TextPane& pane, const ViewNamer& viewName, QWidget* parent);

signals:
    void pageAsked();

private:
    /// Each name as a lesson has it, and what it stands for.
    using Entries = std::vector<std::pair<QString, QString>>;

    static QString meaningOf(Control control);

    /// Ticks the names that the page's line with this key has, or else the `usual` ones.
    void addList(const QString& title, const std::string& key, const Entries& entries,
                 const QStringList& usual);

    TextPane& pane_;
};

} // namespace neuronlab
