// A lab whose person has no lectures yet, and prepares some.
#pragma once

#include "tests/ui/lab.h"
#include "ui/platform/storage.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_store.h"
#include "ui/style/theme.h"

#include <QDir>
#include <QSettings>

#include <gtest/gtest.h>

namespace neuronlab {

class Hall : public testing::Test {
protected:
    Hall() { forgetLectures(); }

    ~Hall() override {
        forgetLectures();
        setTheme(ColourScheme::Light, 1, {});
    }

    static void forgetLectures() {
        QDir folder(storage().folder());
        for (const QString& name : folder.entryList({"scenes*.lesson", "lectures.txt"})) {
            folder.remove(name);
        }
        QSettings().remove("lecture");
    }

    static void present(Lab& lab) {
        lab.press(Qt::Key_F5);
        lab.window.setWindowState(Qt::WindowNoState); // The tests' own screen is small.
        lab.window.resize(1366, 768);
        lab.frame();
    }

    static void keep(Lab& lab) { lab.press(Qt::Key_K, Qt::ControlModifier); }
    static void turn(Lab& lab) { lab.press(Qt::Key_PageDown, Qt::ControlModifier); }
    static int place(const Lab& lab) { return lab.window.presenter().place(); }

    static void script(Lab& lab, std::size_t scene, const SceneList::Script& wanted) {
        SceneStore& store = lab.window.presenter().scenes();
        store.change(store.list(), scene, [wanted](SceneList& scenes, std::size_t found) {
            scenes.setScript(found, wanted);
        });
        lab.frame();
    }
};

} // namespace neuronlab
