// Each language has every text, and keeps what the program puts into them.
#include "tests/ui/lab.h"
#include "tests/ui/style/speaking.h"

#include <QFile>
#include <QMenu>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include <map>
#include <set>

extern const char* const sourcePath;
extern const char* const textsPath;

namespace neuronlab {
namespace {

struct Text {
    QString english; ///< For a count, the plural.
    QStringList forms;
    bool isFinished = true;
};

/// By their source and their comment.
std::map<std::string, Text> catalogueAt(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    std::map<std::string, Text> all;
    QString key;
    Text text;
    bool counts = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        const QString name = xml.name().toString();
        if (xml.isEndElement() && name == "message") {
            all[std::exchange(key, {}).toStdString()] = std::exchange(text, {});
        } else if (!xml.isStartElement()) {
            continue;
        } else if (name == "message") {
            counts = xml.attributes().hasAttribute("numerus");
        } else if (name == "source" || name == "comment") {
            const QString words = xml.readElementText();
            key += words + '|';
            text.english = name == "source" || counts ? words : text.english;
        } else if (name == (counts ? "numerusform" : "translation")) {
            text.isFinished = text.isFinished && !xml.attributes().hasAttribute("type");
            text.forms << xml.readElementText();
        } else if (name == "translation") {
            text.isFinished = !xml.attributes().hasAttribute("type");
        }
    }
    return all;
}

/// Places, options, tags and patterns of files.
std::set<std::string> fixedPartsOf(const QString& text) {
    static const QRegularExpression part(
        R"(%[1-9n]|(?<![\w-])--[a-z][a-z0-9-]*|</?[a-z]+>|\*\.\w+|\[\*\])");
    std::set<std::string> parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts.insert(match.captured().toStdString());
    }
    return parts;
}

class Catalogues : public testing::TestWithParam<const char*> {
protected:
    static std::map<std::string, Text> translated() {
        return catalogueAt(
            QString("%1/resources/translations/%2/neuronlab.ts").arg(sourcePath, GetParam()));
    }
};

TEST_P(Catalogues, HoldEveryTextAndNoOther) {
    std::map<std::string, Text> texts = translated();
    for (const auto& [key, english] : catalogueAt(textsPath)) {
        const auto found = texts.extract(key);
        EXPECT_TRUE(found && found.mapped().isFinished && !found.mapped().forms.contains(""))
            << "Run ./dev translations, and translate: " << key;
    }
    for (const auto& [key, text] : texts) {
        ADD_FAILURE() << "Run ./dev translations, as this is no longer used: " << key;
    }
}

TEST_P(Catalogues, KeepWhatTheProgramReads) {
    for (const auto& [key, text] : translated()) {
        const QString last = text.forms.last();
        EXPECT_EQ(fixedPartsOf(last), fixedPartsOf(text.english)) << key;
        EXPECT_THAT(fixedPartsOf(text.forms.first()), testing::IsSubsetOf(fixedPartsOf(last)))
            << key;
        EXPECT_EQ(last.count('$'), text.english.count('$')) << key;
    }
}

TEST_P(Catalogues, GiveEachEntryOfAMenuItsOwnKey) {
    const Speaking speaking(GetParam());
    Lab lab;
    for (QAction* action : lab.window.findChildren<QAction*>()) {
        action->setEnabled(true); // So that the menus show them all.
    }
    for (QMenu* menu : lab.window.findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        std::map<QKeySequence, QString> taken;
        for (const QAction* action : menu->actions()) {
            if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty()) {
                const auto [first, isNew] = taken.emplace(key, action->text());
                EXPECT_TRUE(isNew)
                    << first->second.toStdString() << " and " << action->text().toStdString();
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, Catalogues, testing::Values("es", "zh"),
                         [](const auto& tried) { return tried.param; });

} // namespace
} // namespace neuronlab
