// The words of a lesson's panel fit it at the least size, in the language that runs longest too.
#include "tests/ui/lessons/pupil.h"
#include "tests/ui/style/speaking.h"
#include "ui/lessons/lesson_panel.h"

#include <QAbstractButton>

namespace neuronlab {
namespace {

class LessonPanelIn : public testing::TestWithParam<const char*> {
protected:
    ~LessonPanelIn() override { Progress::forgetAll(); }

    Speaking speaking{GetParam()};
    Lab lab{experimentOf("and"), {1093, 560}};
};

TEST_P(LessonPanelIn, EachButtonHasRoomForItsWords) {
    const LessonPtr lesson = course().at(5);
    for (std::size_t page = 0; page < 2 * lesson->pages.size(); ++page) {
        const std::size_t number = page / 2; // Each is seen again, once it is solved.
        lab.window.tutor().begin(lesson, {}, number);
        lab.frame();
        const auto& panel = lab.the<LessonPanel>();
        for (const auto* button : panel.findChildren<QAbstractButton*>()) {
            if (button->isVisible()) {
                const QRect place(button->mapTo(&panel, QPoint()), button->size());
                EXPECT_GE(place.width(), button->sizeHint().width())
                    << button->text().toStdString();
                EXPECT_LT(place.right(), panel.width()) << button->text().toStdString();
            }
        }
        Progress(*lesson).markSolved(number);
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, LessonPanelIn, testing::Values("en", "es"));

} // namespace
} // namespace neuronlab
