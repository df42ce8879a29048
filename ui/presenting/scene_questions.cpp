#include "ui/presenting/scene_questions.h"

#include "core/io/lessons/look_lines.h"
#include "ui/dialogs/dialog.h"
#include "ui/presenting/presenter.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(SceneQuestions)
};

Dialog* question(const QString& heading, QWidget* parent) {
    auto* dialog = new Dialog(heading, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

/// Closing it asks before typed notes are lost.
class ScriptDialog : public Dialog {
public:
    ScriptDialog(const QString& heading, const QString& kept, QWidget* parent)
        : Dialog(heading, parent), notes_(new QPlainTextEdit(kept, this)),
          kept_(notes_->toPlainText()) {
        setAttribute(Qt::WA_DeleteOnClose);
    }

    QPlainTextEdit* notes() const { return notes_; }

    void reject() override {
        if (notes_->toPlainText() == kept_) {
            Dialog::reject();
            return;
        }
        Dialog* asking = question(Texts::tr("Discard what you typed?"), this);
        asking->addText(Texts::tr("Your changes to the notes have not been kept."));
        const Button* discard =
            asking->addOther(Texts::tr("Discard it"), Texts::tr("This cannot be undone."));
        asking->addAccept(Texts::tr("Back to the notes"),
                          Texts::tr("Leaves them as you typed them."));
        connect(discard, &Button::clicked, this, [this] { done(Rejected); });
        asking->open();
    }

private:
    QPlainTextEdit* notes_;
    QString kept_;
};

} // namespace

void askForScript(QWidget* parent, const std::string& title, const SceneList::Script& script,
                  const std::function<void(const SceneList::Script&)>& keep) {
    auto* dialog = new ScriptDialog(qt(title), qt(script.notes), parent);
    dialog->addText(Texts::tr("With a second screen, these notes show on your own."));
    QPlainTextEdit* notes = dialog->notes();
    setNameAndTip(notes, Texts::tr("Notes"),
                  Texts::tr("What to say in this scene. The room never sees it."));
    notes->setTabChangesFocus(true);
    notes->setMinimumHeight(theme().px(150));
    notes->moveCursor(QTextCursor::End);
    dialog->content()->addWidget(notes, 1);
    QLabel* fault = dialog->addText();
    fault->hide();

    auto* advance = new ChoiceBox;
    setNameAndTip(
        advance, Texts::tr("The clicker's forward key"),
        Texts::tr("What it does before it turns to the next scene. Held down, it always turns."));
    advance->addItems({Texts::tr("Unfolds the whole run"),
                       Texts::tr("Unfolds one step, then turns"),
                       Texts::tr("Plays the run, then turns"), Texts::tr("Turns at once")});
    advance->setCurrentIndex(static_cast<int>(script.advance));
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(advance->accessibleName()));
    row->addWidget(advance, 1);
    dialog->content()->addLayout(row);

    dialog->addCancel();
    Button* accept = dialog->addAccept(Texts::tr("Keep"), Texts::tr("Keeps this with the scene."));
    QObject::connect(notes, &QPlainTextEdit::textChanged, dialog, [=] {
        try {
            presentingLines(notes->toPlainText().toStdString(), {});
            fault->clear();
        } catch (const Refusal& refusal) {
            fault->setText(refusal.what());
        }
        fault->setHidden(fault->text().isEmpty());
        accept->setEnabled(fault->text().isEmpty());
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        keep({notes->toPlainText().toStdString(), static_cast<Advance>(advance->currentIndex())});
    });
    notes->setFocus();
    dialog->open();
}

void askToUpdate(QWidget* parent, Presenter& presenter, const SceneList& scenes,
                 std::size_t scene) {
    Dialog* dialog = question(Texts::tr("Update this scene?"), parent);
    dialog->addText(Texts::tr("What is on screen takes the place of “%1”. Its notes stay, and any "
                              "name that you gave it.")
                        .arg(qt(scenes.title(scene))));
    dialog->addCancel();
    dialog->addAccept(Texts::tr("Update it"), Texts::tr("This cannot be undone."));
    QObject::connect(dialog, &QDialog::accepted, &presenter,
                     [&presenter, scenes, scene] { presenter.updateScene(scenes, scene); });
    dialog->open();
}

void askForName(QWidget* parent, const QString& heading, const QString& name,
                const std::function<void(const QString&)>& keep) {
    constexpr int longest = 80;
    Dialog* dialog = question(heading, parent);
    auto* field = new QLineEdit(name);
    setNameAndTip(field, Texts::tr("Name", "of a lecture"),
                  Texts::tr("What the lecture is called in the list."));
    field->setMaxLength(longest);
    field->setPlaceholderText(Texts::tr("Its name, such as Week 3"));
    field->selectAll();
    dialog->content()->addWidget(field);
    dialog->addCancel();
    dialog->addAccept(Texts::tr("Keep"), Texts::tr("Gives the lecture this name."));
    QObject::connect(dialog, &QDialog::accepted, parent, [field, keep] { keep(field->text()); });
    field->setFocus();
    dialog->open();
}

void askToRemove(QWidget* parent, const QString& heading, const QString& loss,
                 const std::function<void()>& remove) {
    Dialog* dialog = question(heading, parent);
    dialog->addText(loss);
    Button* button = dialog->addOther(Texts::tr("Remove it"), Texts::tr("This cannot be undone."));
    dialog->addAccept(Texts::tr("Keep it"), Texts::tr("Leaves everything as it was."));
    QObject::connect(button, &Button::clicked, parent, remove);
    dialog->open();
}

} // namespace neuronlab
