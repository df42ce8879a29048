#include "ui/shell/help.h"

#include "core/io/source.h"
#include "ui/shell/actions.h"
#include "ui/shell/dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>
#include <QGridLayout>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

} // namespace

void showKeys(const Actions& actions, QWidget* window) {
    auto* dialog = new Dialog(Texts::tr("Keys and mouse"), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(theme().px(20));
    grid->setVerticalSpacing(theme().px(4));
    const auto add = [grid](const QString& keys, const QString& meaning) {
        const int row = grid->rowCount();
        grid->addWidget(new Label(keys, Type::Strong, &Theme::accent), row, 0);
        grid->addWidget(new Label(meaning, Type::Body, &Theme::ink), row, 1);
    };
    for (const QAction* action : actions.findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty()) {
            add(action->shortcut().toString(QKeySequence::NativeText), action->toolTip());
        }
    }
    add(Texts::tr("Tab, Enter"), Texts::tr("Reach any number or control, and open it."));
    add(Texts::tr("Up, Down"), Texts::tr("Nudge a number. With Shift, by a tenth as much."));
    add(Texts::tr("Click a number"), Texts::tr("Type it. Dragging or scrolling nudges it."));
    add(Texts::tr("Drag the line"), Texts::tr("Moves it. Its two handles turn it."));
    add(Texts::tr("Click a row or point"), Texts::tr("Sends it through the neuron."));
    dialog->content()->addLayout(grid);
    dialog->addAccept(Texts::tr("Close"), Texts::tr("Closes this list."));
    dialog->open();
}

void showAbout(QWidget* window) {
    QStringList paragraphs{
        Texts::tr("Shows how neurons learn, with every number checkable by hand. It "
                  "is free software, under version 3 of the GNU General Public License.")};
    for (const BuiltIn& builtIn : builtIns()) {
        if (builtIn.kind == BuiltIn::Kind::Measured) {
            paragraphs << qt(openSource(qt(builtIn.name))->credit);
        }
    }
    Dialog::tell(window, "Neuron Lab " + QCoreApplication::applicationVersion(),
                 paragraphs.join("\n\n"));
}

} // namespace neuronlab
