// A window with a lesson's file open in the editor, and an author's hands for it.
#pragma once

#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "tests/ui/lab.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/authoring/text_pane.h"
#include "ui/dialogs/dialog.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"

#include <QLabel>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {

class Author : public testing::Test {
protected:
    static constexpr auto twoPages =
        "# Gates\n\n## One\nFirst.\n```lab\ndata: and\nweights: 0, 0\ncontrols: weights\n"
        "goal: Right.\nwhen: wrong = 0\nsolution: weights 1, 1\nsolution: threshold "
        "2\n```\nAfter.\n\n"
        "## Two\nSecond.\n```lab\ndata: or\n```\n";

    Author() { forget(); }
    ~Author() override {
        lab.reset();
        forget();
    }

    static void forget() {
        Progress::forgetAll();
        QSettings().remove("own-lessons");
        QSettings().remove("unsaved-lessons");
    }

    LessonEditor& editor() { return *lab->window.findChild<LessonEditor*>(); }
    TextPane& pane() { return *lab->window.findChild<TextPane*>(); }
    Tutor& tutor() { return lab->window.tutor(); }
    std::string text() { return pane().text().toStdString(); }
    std::string file() const { return fileBytes(path, 1'000'000).toStdString(); }
    std::string shown(const QString& name) { return lab->the<QLabel>(name).text().toStdString(); }
    std::string verdict() { return lab->the("verdict").accessibleName().toStdString(); }

    void settle() {
        for (int round = 0; round < 2; ++round) {
            lab->frame();
            waitUntil([this] { return editor().isAtRest(); });
        }
        lab->frame();
    }

    void click(const QString& name) {
        lab->click(name);
        lab->window.activateWindow();
        settle();
    }

    void edit(std::string_view lesson = twoPages) {
        writeTextFile(path, lesson);
        editor().edit(path);
        settle();
    }

    void typeAt(qsizetype line, const QString& keys) {
        pane().goTo(line);
        QTest::keyClicks(QApplication::focusWidget(), keys);
        settle();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("gates.lesson");
    std::optional<Lab> lab{std::in_place};
};

} // namespace neuronlab
