// A translated lesson is the English one in other words.
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_outline.h"
#include "core/teaching/lessons/attempt.h"
#include "core/teaching/marking/hand_in.h"
#include "tests/ui/style/speaking.h"
#include "ui/style/glossary.h"
#include "ui/style/text.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

std::vector<Section> sectionsOf(const QString& path) {
    double reported = 0;
    const ReadWatch watch;
    return outlineOf(fileBytes(path, mostLessonBytes), ReadProgress(watch, reported));
}

std::set<std::string> matchesIn(const std::string& text, const char* pattern) {
    std::set<std::string> found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(qt(text))) {
        found.insert(match.captured(1).toStdString());
    }
    return found;
}

/// All of a section but its words: the lines for the program, the formulas, and the table's rows.
std::vector<std::string> skeletonOf(const Section& section) {
    std::vector<std::string> lines;
    const auto add = [&](const std::string& fixed, const std::string& words) {
        lines.push_back(fixed + testing::PrintToString(matchesIn(words, R"(\{(.*?)\})")));
    };
    const QStringList prose{"goal", "hint", "choices", "answer", "why", "working", "target"};
    for (const LabLine& line : section.lab) {
        if (prose.contains(qt(line.key))) {
            add(line.key + std::string(std::ranges::count(line.value, '|'), '|'), line.value);
        } else if (line.key == "slip" || line.key == "miss") {
            add(line.key + line.value.substr(0, line.value.find('|')), line.value);
        } else if (line.key != "decimals") {
            add(line.key + line.value, {});
        }
    }
    add(section.text.empty() ? "" : "text", section.text);
    add(section.afterword.empty() ? "" : "afterword", section.afterword);
    if (section.table) {
        lines.push_back(section.table->text.mid(section.table->text.indexOf('\n')).toStdString());
    }
    return lines;
}

void expectSamePage(const Page& page, const Page& english) {
    const Setup& setup = page.scene.experiment.setup;
    EXPECT_EQ(page.id, english.id);
    EXPECT_NE(page.text, english.text);
    EXPECT_EQ(digestOf(page), digestOf(english));
    EXPECT_EQ(setup.examples->inputs, english.scene.experiment.setup.examples->inputs);
    EXPECT_EQ(setup.examples->targets, english.scene.experiment.setup.examples->targets);
    ASSERT_EQ(page.goals.size(), english.goals.size());
    for (std::size_t i = 0; i < page.goals.size(); ++i) {
        EXPECT_EQ(answersTo(page.goals[i].questions()), answersTo(english.goals[i].questions()));
        const auto* asked = std::get_if<MultipleChoice>(&english.goals[i].test);
        for (std::size_t choice = 0; asked != nullptr && choice < asked->choices.size(); ++choice) {
            const auto& translated = std::get<MultipleChoice>(page.goals[i].test);
            EXPECT_EQ(translated.right, asked->right);
            EXPECT_EQ(translated.reasons[choice].empty(), asked->reasons[choice].empty());
            // An answer that was given in one language counts in the other.
            EXPECT_EQ(GivenAnswer::choosing(page.goals[i], choice).among(*asked), choice);
            EXPECT_EQ(GivenAnswer::choosing(english.goals[i], choice).among(translated), choice);
        }
    }
}

using TranslatedCourse = testing::TestWithParam<const char*>;

TEST_P(TranslatedCourse, DiffersOnlyInItsWords) {
    const QStringList originals = courseFiles();
    const Speaking speaking(GetParam());
    for (qsizetype i = 0; i < originals.size(); ++i) {
        SCOPED_TRACE(originals[i].toStdString());
        ASSERT_NE(courseFiles()[i], originals[i]);
        const std::vector<Section> english = sectionsOf(originals[i]);
        const std::vector<Section> translated = sectionsOf(courseFiles()[i]);
        ASSERT_EQ(translated.size(), english.size());
        for (std::size_t page = 0; page < english.size(); ++page) {
            EXPECT_EQ(skeletonOf(translated[page]), skeletonOf(english[page]))
                << english[page].title;
        }
    }
}

TEST_P(TranslatedCourse, HasTheSameIdsNumbersAndAnswers) {
    const std::vector<LessonPtr>& english = course();
    const Speaking speaking(GetParam());
    for (std::size_t i = 0; i < english.size(); ++i) {
        EXPECT_EQ(course()[i]->id, english[i]->id);
        for (std::size_t page = 0; page < english[i]->pages.size(); ++page) {
            SCOPED_TRACE(english[i]->id + ", " + english[i]->pages[page].id);
            expectSamePage(*course()[i]->pages.at(page).made({}, 7),
                           *english[i]->pages[page].made({}, 7));
        }
    }
}

TEST_P(TranslatedCourse, LinksLeadToTheGlossary) {
    const Speaking speaking(GetParam());
    for (const QString& file : courseFiles()) {
        const std::string text = fileBytes(file, mostLessonBytes).toStdString();
        for (const std::string& link : matchesIn(text, R"(\]\(#(.*?)\))")) {
            EXPECT_THAT(glossary(),
                        testing::Contains(testing::Field(&Term::name, termFor(qt(link)))))
                << link;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, TranslatedCourse, testing::Values("es", "zh"),
                         [](const auto& tried) { return tried.param; });

} // namespace
} // namespace neuronlab
