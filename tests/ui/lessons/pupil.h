// A window whose person has no progress yet, and types answers.
#pragma once

#include "core/io/lessons/lesson_file.h"
#include "tests/ui/lab.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"

#include <QApplication>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

#include <gtest/gtest.h>

namespace neuronlab {

class Pupil : public testing::Test {
protected:
    Pupil() { Progress::forgetAll(); }

    void open(std::size_t lesson, std::size_t page) {
        tutor.begin(course().at(lesson - 1), {}, page - 1);
        lab.frame();
    }

    void enter(std::initializer_list<const char*> numbers) {
        for (const char* number : numbers) {
            QTest::keyClicks(QApplication::focusWidget(), number);
            lab.press(Qt::Key_Return);
        }
    }

    std::string text(const QString& name) { return lab.the<QLabel>(name).text().toStdString(); }

    Lab lab;
    Tutor& tutor = lab.window.tutor();
    QTemporaryDir folder;
};

} // namespace neuronlab
