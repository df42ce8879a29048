#include "ui/presenting/lecture_chooser.h"

#include "core/base/translation.h"
#include "ui/presenting/scene_questions.h"
#include "ui/presenting/scene_store.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"

#include <QBoxLayout>

namespace neuronlab {

LectureChooser::LectureChooser(SceneStore& store) : store_(store), lectures_(new ChoiceBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme().px(4));
    setNameAndTip(lectures_, tr("Lecture"),
                  tr("Each lecture has its own scenes. Ctrl+K adds to this one."));
    lectures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    lectures_->setMinimumWidth(theme().px(150));
    row->addWidget(lectures_, 1);
    const auto tool = [&](const QString& text, const QString& idea, const auto& act) {
        auto* button = new Button(text, idea, Button::Appearance::Small);
        connect(button, &Button::clicked, this, act);
        row->addWidget(button);
    };
    tool(tr("New lecture…"), tr("Begins an empty list of scenes."), [this] {
        askForName(this, tr("A new lecture"), {},
                   [this](const QString& name) { store_.addLecture(name); });
    });
    tool(tr("Rename it…"), tr("Gives this lecture another name."), [this] {
        askForName(this, tr("Rename the lecture"), lectures_->currentText(),
                   [this, lecture = store_.lecture()](const QString& name) {
                       store_.renameLecture(lecture, name);
                   });
    });
    tool(tr("Remove it…"), tr("Removes this lecture, with all its scenes."),
         &LectureChooser::remove);
    connect(lectures_, &QComboBox::activated, this,
            [this] { store_.chooseLecture(lectures_->currentData().toInt()); });
    connect(&store, &SceneStore::changed, this, &LectureChooser::refresh);
    refresh();
}

void LectureChooser::refresh() {
    lectures_->clear();
    for (const Lecture& lecture : store_.lectures().all()) {
        lectures_->addItem(lecture.name, lecture.id);
    }
    lectures_->setCurrentIndex(lectures_->findData(store_.lecture()));
}

void LectureChooser::remove() {
    askToRemove(this, tr("Remove this lecture?"),
                qt(trn("“%1” goes, with its %n scene.", "“%1” goes, with its %n scenes.",
                       store_.list().size(), lectures_->currentText().toStdString())),
                [this, lecture = store_.lecture()] { store_.removeLecture(lecture); });
}

} // namespace neuronlab
