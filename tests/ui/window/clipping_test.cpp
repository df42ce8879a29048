// In the least window, no language loses a word or a button.
#include "tests/ui/lab.h"
#include "tests/ui/style/pseudo_language.h"
#include "tests/ui/style/speaking.h"
#include "ui/pages/experiment_page.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/view.h"

#include <QRegularExpression>

#include <gtest/gtest.h>

#include <set>

namespace neuronlab {
namespace {

constexpr QSize least{1093, 560};

/// Those in a drawing are placed by hand, in whatever room there is.
bool isSqueezed(const QAbstractButton& button) {
    return button.sizePolicy().horizontalPolicy() == QSizePolicy::Fixed &&
           button.parentWidget()->layout() != nullptr &&
           dynamic_cast<const View*>(button.parent()) == nullptr &&
           button.width() < button.sizeHint().width();
}

void expectWhole(Lab& lab) {
    // A class's name may be of any length, and its beginning is enough over a column.
    QStringList mayEndInDots = briefClassNames(*lab.frame().examples->data);
    for (const QAbstractButton* button : lab.window.findChildren<QAbstractButton*>()) {
        EXPECT_FALSE(button->isVisible() && isSqueezed(*button)) << button->text().toStdString();
        mayEndInDots << button->text();
    }
    static const QRegularExpression cut(R"(^(.*\S)…)");
    QString before;
    for (const QString& text : paintedTextsIn(lab.window)) {
        // The dots come on their own after letters of another font.
        const QString kept = cut.match(text == "…" ? before + text : text).captured(1);
        const auto explains = [&](const QString& whole) { return whole.contains(kept); };
        EXPECT_TRUE(std::ranges::any_of(mayEndInDots, explains)) << kept.toStdString();
        before = text;
    }
}

class Clipping : public testing::TestWithParam<const char*> {
protected:
    ~Clipping() override { setTheme(ColourScheme::Light, 1, {}); }

private:
    Speaking speaking_{GetParam()};
};

TEST_P(Clipping, EachViewOfAnExperiment) {
    std::set<ViewKind> seen;
    for (const auto& [source, settings] : {std::pair{"xor", "rule=pocket epochs=5"},
                                           {"sine", "hidden=3,2 decay=0.1 epochs=3"},
                                           {"penguins", "epochs=2"},
                                           {"digits", "hidden=4 epochs=1"}}) {
        SCOPED_TRACE(source);
        Lab lab(experimentOf(source, settings), least);
        expectWhole(lab);
        for (const ViewKind viewKind : everyValue<ViewKind>) {
            if (definitionOf(viewKind).place != ViewPlace::Race && suits(viewKind, lab.frame()) &&
                seen.insert(viewKind).second) {
                SCOPED_TRACE(nameOf(viewKind));
                lab.the<ExperimentPage>().bringForward(
                    {viewKind, viewKind == ViewKind::Slope ? ViewKind::Chain : viewKind});
                expectWhole(lab);
            }
        }
        lab.the<ExperimentPage>().bringForward({});
        lab.session.seek(unlimited);
        expectWhole(lab);
    }
}

TEST_P(Clipping, EachRace) {
    Lab lab(experimentOf("moons", "hidden=2 epochs=5"), least);
    lab.session.setRacing(true);
    for (const Topic topic : everyValue<Topic>) {
        SCOPED_TRACE(definitionOf(topic).label.english());
        lab.session.act(Compare{{topic}});
        expectWhole(lab);
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, Clipping, testing::Values("en", "es", "zh"));

} // namespace
} // namespace neuronlab
