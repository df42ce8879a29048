// No text reaches a person without passing through translation.
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/source.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/pseudo_language.h"
#include "ui/documents/columns_dialog.h"
#include "ui/lessons/tutor.h"
#include "ui/pages/view_factory.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/views/view.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDirIterator>
#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <map>

extern const char* const sourcePath;

namespace neuronlab {
namespace {

QStringList wordsIn(const QString& text) {
    static const QRegularExpression word("[A-Za-z]{2,}");
    QStringList found;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

/// By a key or in a menu. Any other action belongs to a button, which may be hidden.
bool isOffered(const QAction& action) {
    return !action.shortcut().isEmpty() ||
           std::ranges::any_of(action.associatedObjects(),
                               [](const QObject* owner) { return owner->inherits("QMenu"); });
}

/// By their paths.
std::map<QString, QString> productSources() {
    std::map<QString, QString> all;
    for (const char* top : {"/app", "/core", "/ui"}) {
        for (QDirIterator files(sourcePath + QString(top), {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            EXPECT_TRUE(file.open(QIODevice::ReadOnly));
            all[file.fileName()] = QString::fromUtf8(file.readAll());
        }
    }
    return all;
}

class PseudoLanguage : public testing::Test {
protected:
    /// Other tests leave the names of their files there.
    PseudoLanguage() { QSettings().clear(); }

    /// For names that no language changes, and for what data and lessons bring along.
    void allow(const QString& text) { allowed_ << wordsIn(text); }

    void allowWordsOf(const Table& table) {
        allow(qt(table.credit));
        for (const Column& column : table.columns) {
            allow(qt(column.name));
            for (const std::string& word : column.words) {
                allow(qt(word));
            }
        }
    }

    void expectTranslated(QWidget& widget) {
        for (const QString& text : textsIn(widget)) {
            for (const QString& word : wordsIn(text)) {
                // A name that does not fit is cut short.
                const auto begins = [&](const QString& name) {
                    return name == word || (text.contains(word + "…") && name.startsWith(word));
                };
                if (std::ranges::none_of(allowed_, begins)) {
                    ADD_FAILURE() << word.toStdString()
                                  << " is not translated in: " << text.left(200).toStdString();
                    allowed_ << word;
                }
            }
        }
    }

    void expectTranslated(Lab& lab) {
        allowWordsOf(*lab.frame().examples->data->table);
        expectTranslated(lab.window);
    }

    void expectEveryViewTranslated(Lab& lab) {
        for (const ViewKind viewKind : everyValue<ViewKind>) {
            if (suits(viewKind, lab.frame())) {
                const std::unique_ptr<View> view(makeView(viewKind, lab.session));
                view->resize(900, 600);
                view->show();
                const Frame& frame = lab.frame();
                view->setAccessibleDescription(view->spoken(frame));
                expectTranslated(*view);
            }
        }
    }

    PseudoCatalogue catalogue;
    Catalogue inUse{catalogue, "pseudo"};

private:
    /// The product's name, functions as formulas write them, and keys, which Qt translates itself.
    QStringList allowed_ = [] {
        std::string words =
            "Neuron Lab exp ln max min sin Ctrl Shift Alt Space Left Right Home End "
            "PgDown PgUp Del Ins Esc";
        for (const ActivationDefinition& activation : everyDefinition<Activation>) {
            words.append(" ").append(activation.symbol);
        }
        return wordsIn(QString::fromStdString(words));
    }();
};

TEST_F(PseudoLanguage, TextThatIsOnlyPaintedIsSeen) {
    Card card("Painted");
    card.setAccessibleName({});
    card.resize(300, 200);
    EXPECT_TRUE(textsIn(card).contains("Painted"));
}

TEST_F(PseudoLanguage, EveryViewAndVerdictOfManyRuns) {
    for (const auto& [source, settings] :
         {std::pair{"and", ""},
          {"xor", "notation=bias"},
          {"or", "rule=hebb batch=all"},
          {"xor", "rule=pocket epochs=5"},
          {"xor", "hidden=2 optimizer=adam l2=0.1 decay=0.1 epochs=50"},
          {"moons", "activation=linear rate=5"},
          {"and", "combine=max"},
          {"sine", "hidden=3,2 epochs=3"},
          {"penguins", "batch=8 epochs=2"},
          {"digits", "hidden=4 epochs=1"}}) {
        SCOPED_TRACE(std::string(source) + " " + settings);
        Lab lab(source, settings);
        for (int phase = 0; phase < 5; ++phase) {
            expectTranslated(lab);
            lab.session.move(Move::PhaseOn);
        }
        expectEveryViewTranslated(lab);
        lab.session.seek(unlimited);
        expectTranslated(lab);
        expectEveryViewTranslated(lab);
    }
}

TEST_F(PseudoLanguage, ARaceAndItsSweep) {
    for (const char* settings : {"", "activation=linear batch=all"}) {
        Lab lab("and", settings);
        lab.session.setRacing(true);
        lab.frame();
        for (QWidget* widget : lab.window.findChildren<QWidget*>()) {
            if (const auto* view = dynamic_cast<View*>(widget)) {
                waitUntil([&] { return !view->isBusy(); });
            }
        }
        expectTranslated(lab);
    }
}

TEST_F(PseudoLanguage, EveryMenuAndWhatItsActionsOpen) {

    allow("Qt Charts LGPL GPL Eigen MPL fast float fmt MIT GLPK Highway Apache libcsv utf8proc "
          "giflib minizip and "
          "zlib licence English Español");
    for (const BuiltIn& builtIn : builtIns()) {
        allow(qt(openSource(qt(builtIn.name))->credit));
    }
    for (const auto& lesson : course()) {
        allow(qt(lesson->title + " " + lesson->summary));
    }
    const qsizetype actions = Lab().window.findChildren<QAction*>().size();
    for (qsizetype index = 0; index < actions; ++index) {
        Lab lab;
        lab.frame();
        QAction* action = lab.window.findChildren<QAction*>().at(index);
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
        } else if (isOffered(*action)) {
            action->trigger();
        }
        lab.session.setPlaying(false);
        qDeleteAll(lab.window.findChildren<QFileDialog*>()); // Its words are Qt's.
        expectTranslated(lab);
        for (QDialog* dialog : lab.window.findChildren<QDialog*>()) {
            expectTranslated(*dialog);
        }
    }
}

TEST_F(PseudoLanguage, ALessonAndATableFromFiles) {
    const QTemporaryDir folder;
    allow("csv lesson");
    writeTextFile(folder.filePath("у.lesson"),
                  "# Урок\n\n## Шаг\n\nТекст\n\n```lab\ndata: and\ngoal: Цель\npredict: output "
                  "1\ngoal: Шаг\nwhen: steps >= 1\nhint: Совет\nsolution: step\n```\n");
    writeTextFile(folder.filePath("т.csv"), "а;б;в\n1,5;да;0\n;нет;1\n2,5;да;1\n3;нет;0\n");
    Lab lab;
    lab.drop(folder.filePath("т.csv"));
    waitUntil([&] { return lab.window.findChild<ColumnsDialog*>() != nullptr; });
    auto& asking = *lab.window.findChild<ColumnsDialog*>();
    expectTranslated(asking);
    asking.accept();
    waitUntil([&] { return lab.frame().examples->data->table->title == "т.csv"; });
    expectTranslated(lab);
    lab.drop(folder.filePath("у.lesson"));
    waitUntil([&] { return lab.session.isBorrowed(); });
    expectTranslated(lab);
}

/// Refusals are too many to bring each about, so the source is read for them.
TEST_F(PseudoLanguage, EveryPhraseInTheSourceIsFoundByLupdate) {
    static const QRegularExpression literal(
        R"re((?://.*|R"(\w*)\((?s:.*?)\)\1"|'(?:\\.|[^'\\])')(*SKIP)(*FAIL)|(?:"(?:\\.|[^"\\\n])*"\s*)+)re");
    static const QRegularExpression joint(R"re(^"|"\s*$|(?<!\\)"\s*")re");
    static const QRegularExpression phrase(R"(\b[A-Za-z][a-z]* [a-z]+ [a-z]{2,}\b)");
    // Python, words that files are matched with, and a message for the compiler.
    const QStringList notProse{"numpy_", "torch_script.cpp", "experiment_file.cpp:Numbers are read",
                               "activation.h:Hidden layers", "help.cpp:Qt (LGPL"};
    int phrases = 0;
    for (const auto& [path, source] : productSources()) {
        for (const QRegularExpressionMatch& match : literal.globalMatch(source)) {
            const QString text =
                match.captured().remove(joint).replace("\\\"", "\"").replace("\\n", "\n");
            const QString place = QFileInfo(path).fileName() + ":" + text;
            if (text.contains(phrase) && std::ranges::none_of(notProse, [&](const QString& start) {
                    return place.startsWith(start);
                })) {
                ++phrases;
                EXPECT_TRUE(catalogue.holds(text)) << place.toStdString();
            }
        }
    }
    EXPECT_GT(phrases, 1000);
}

/// lupdate takes a literal that follows the text for its meaning, and skips a call that does.
TEST_F(PseudoLanguage, EveryTextIsFiledAsItIsLookedUp) {
    static const QRegularExpression call(
        R"re(//.*(*SKIP)(*FAIL)|\btr(n?)\(\s*((?:"(?:\\.|[^"\\\n])*"\s*)+)(?:,\s*((?2)))?)re");
    static const QRegularExpression joint(R"re(^"|"\s*$|(?<!\\)"\s*")re");
    const auto textOf = [](QString literal) {
        return literal.remove(joint).replace("\\\"", "\"").replace("\\n", "\n").toUtf8();
    };
    for (const auto& [path, source] : productSources()) {
        for (const QRegularExpressionMatch& match : call.globalMatch(source)) {
            const bool counts = match.capturedLength(1) > 0;
            const QByteArray text = textOf(match.captured(2));
            const QByteArray second =
                counts || !text.contains("%1") ? textOf(match.captured(3)) : "";
            EXPECT_TRUE(
                text.contains('\\') ||
                !catalogue.translate(Catalogue::context, text, second, counts ? 2 : -1).isEmpty())
                << path.toStdString() << ": " << text.toStdString();
        }
    }
}

} // namespace
} // namespace neuronlab
