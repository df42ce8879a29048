// A window, and a count of a person's actions in it. An act takes at most five, where a click or a
// key is one, picking from a list is two, and typing numbers or a name is free.
#pragma once

#include "tests/ui/lab.h"

#include <QFileDialog>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace neuronlab {

class Acts : public testing::Test {
protected:
    ~Acts() override { EXPECT_LE(actions, 5); }

    void click(const QString& name) {
        ++actions;
        lab.click(name);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        ++actions;
        lab.press(key, modifiers);
    }

    void type(const QString& field, const QString& numbers) {
        ++actions;
        lab.type(field, numbers);
    }

    void choose(const QString& list, const QString& item) {
        actions += 2;
        lab.choose(list, item);
    }

    /// One opens the menu, and one is on the entry.
    void pick(const QStringList& entries) {
        actions += 2;
        lab.pick(entries);
    }

    void nameFile(const QString& path) {
        ++actions;
        waitUntil([this] { return lab.window.findChild<QFileDialog*>() != nullptr; });
        lab.nameFile(path);
    }

    /// The test does not sit through it at the speed for an audience.
    void play() {
        lab.session.setSpeed(Playback::fullSpeed);
        click("Play");
        waitUntil([this] { return lab.session.isAtRest(); });
    }

    std::string message() { return lab.message().toStdString(); }
    QString score() { return lab.the("score").accessibleName(); }

    Lab lab;
    int actions = 0;
    QTemporaryDir folder;
};

} // namespace neuronlab
