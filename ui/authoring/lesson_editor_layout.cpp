// The editor's widgets, and how they show its state.
#include "ui/authoring/add_menu.h"
#include "ui/authoring/fault_list.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/authoring/live_page.h"
#include "ui/authoring/take_panel.h"
#include "ui/authoring/text_pane.h"
#include "ui/lessons/tutor.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>
#include <QDir>
#include <QStackedLayout>

namespace neuronlab {
namespace {

class FilledCard : public Card {
public:
    explicit FilledCard(QWidget* body) {
        body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setBody(body);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    }
};

} // namespace

/// Any room that the page leaves over comes here, and the text stays put.
void LessonEditor::layOut(const ViewNamer& viewName) {
    auto* body = new QWidget;
    faces_ = new QStackedLayout(body);
    for (QWidget* face : std::initializer_list<QWidget*>{makeSheet(viewName), take_, makeStrip()}) {
        faces_->addWidget(face);
    }
    card_ = new FilledCard(body);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(card_, 0, Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Ignored);
}

QWidget* LessonEditor::makeSheet(const ViewNamer& viewName) {
    conflict_ = new QWidget;
    auto* warning = new Paragraph(13, &Theme::inward);
    warning->setObjectName("conflict");
    warning->setPlain(tr("Another window or program has changed this file."));
    auto* reload = new Button(tr("Reload…"), tr("Takes the file's text in place of this."),
                              Button::Appearance::Chip);
    connect(reload, &Button::clicked, &source_, &LessonSource::reload);
    auto* row = new QHBoxLayout(conflict_);
    row->addWidget(warning, 1);
    row->addWidget(reload);

    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->addLayout(makeHeader());
    column->addLayout(makeTools(viewName));
    column->addWidget(conflict_);
    column->addWidget(pane_, 1);
    column->addWidget(faults_);
    followTheme(sheet, [column, row] {
        column->setSpacing(theme().px(4));
        row->setContentsMargins(theme().px(8), 0, theme().px(4), 0);
    });
    return sheet;
}

QBoxLayout* LessonEditor::makeHeader() {
    constexpr auto small = Button::Appearance::Small;
    auto* save = new Button(*save_, tr("Save"), small);
    save->setAccessibleName(save_->text());
    auto* close =
        new Button(tr("Close"), tr("Ends the editing, and goes to the list of lessons."), small);
    close->setAccessibleName(tr("Close the editor"));
    connect(close, &Button::clicked, this, &LessonEditor::finish);
    auto* folder =
        new Button("«", tr("Folds the text away, to try the page at its full size."), small);
    folder->setAccessibleName(tr("Fold the text away"));
    connect(folder, &Button::clicked, this, [this] { fold(true); });
    auto* row = new QHBoxLayout;
    row->addWidget(name_, 1);
    for (Button* button : {save, new Button(*saveAs_, tr("Save as…"), small), close, folder}) {
        row->addWidget(button);
    }
    row->setSpacing(0);
    followTheme(row, [row] { row->setContentsMargins(theme().px(8), 0, 0, 0); });
    return row;
}

QBoxLayout* LessonEditor::makeTools(const ViewNamer& viewName) {
    constexpr auto chip = Button::Appearance::Chip;
    auto* menu = new AddMenu(*pane_, viewName, this);
    connect(menu, &AddMenu::pageAsked, this, [this] { addPageOf(session_.scene()); });
    auto* add =
        new Button(tr("+ Add"), tr("Adds a page, a goal, a hint, a view or a control."), chip);
    connect(add, &Button::clicked, menu,
            [=] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    auto* setUp = new Button(
        tr("Set up on screen"),
        tr("Frees every control, and then writes what is on screen as this page's setup."), chip);
    connect(setUp, &Button::clicked, this, &LessonEditor::setUp);
    auto* record =
        new Button(tr("Record a solution"),
                   tr("Lets you solve the page, and writes what you do as its solution."), chip);
    connect(record, &Button::clicked, this, &LessonEditor::record);
    auto* row = new QHBoxLayout;
    for (Button* button : {add, setUp, record}) {
        row->addWidget(button);
    }
    row->addStretch(1);
    followTheme(row, [row] { row->setContentsMargins(theme().px(6), 0, 0, theme().px(2)); });
    return row;
}

QWidget* LessonEditor::makeStrip() {
    unfold_ = new Button("»", tr("Shows the lesson's text again."), Button::Appearance::Small);
    unfold_->setAccessibleName(tr("Show the text"));
    connect(unfold_, &Button::clicked, this, [this] { fold(false); });
    auto* strip = new QWidget;
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins({});
    column->addWidget(unfold_, 0, Qt::AlignHCenter | Qt::AlignTop);
    return strip;
}

void LessonEditor::fold(bool folded) {
    isFolded_ = folded;
    refresh();
    emit editingChanged();
    (folded ? static_cast<QWidget*>(unfold_) : pane_)->setFocus();
}

void LessonEditor::refresh() {
    faces_->setCurrentIndex(take_->isOn() ? 1 : isFolded_ ? 2 : 0);
    card_->setFixedWidth(theme().px(take_->isOn() ? 216 : isFolded_ ? 36 : 372));

    const QString name = QFileInfo(source_.path()).fileName();
    name_->setText(source_.isModified() ? "• " + name : name);
    name_->setToolTip(tip(QDir::toNativeSeparators(source_.path())));
    conflict_->setVisible(source_.hasConflict());
    faults_->display(pane_->faults(), pane_->line(), live_->isChecked());

    const bool showsFile = tutor_.isTeaching() && !tutor_.file().isEmpty();
    edit_->setEnabled(showsFile ? !tutor_.isPreviewing() && !tutor_.lesson()->isStudentsCopy
                                : source_.isOpen());
    copy_->setEnabled(tutor_.isTeaching() && tutor_.lesson()->isBuiltIn);
    for (QAction* action : {addPage_, takeSetup_}) {
        action->setEnabled(source_.isOpen() && !take_->isOn() &&
                           (isEditing() || !session_.isBorrowed()));
    }
    for (QAction* action : {save_, saveAs_}) {
        action->setEnabled(source_.isOpen());
    }
}

} // namespace neuronlab
