// Every entry of the table of settings of the data and the shape, on each way in and out.
#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/source.h"
#include "core/training/names.h"
#include "core/training/settings/setup_settings.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

/// A value other than the default, and the same as text.
template <class Value>
std::pair<Value, std::string> otherValue() {
    if constexpr (std::is_enum_v<Value>) {
        const auto other = static_cast<Value>(
            namesOf(Value{}).size() - (std::is_same_v<Value, Activation> ? 2 : 1)); // No softmax.
        return {other, std::string(nameOf(other))};
    } else if constexpr (std::is_integral_v<Value>) {
        return {3, "3"};
    } else if constexpr (std::is_floating_point_v<Value>) {
        return {0.25, "0.25"};
    } else {
        const auto [item, text] = otherValue<typename Value::value_type>();
        return {{item}, text};
    }
}

Experiment smallNetwork(const std::string& more = "") {
    return experimentWith(select(openSource("xor"), {}), "hidden=2" + more);
}

template <class Setting>
typename Setting::Value valueIn(const Experiment& experiment, const Setting& setting) {
    const State start = stateAt(experiment, 0);
    return setting.inForce({start.settings, start.network, *start.examples, experiment.setup.seed});
}

TEST(SetupSettings, AnOptionSetsEach) {
    forEachSetupSetting([]<class Setting>(const Setting& setting) {
        const auto [value, text] = otherValue<typename Setting::Value>();
        EXPECT_NE(valueIn(smallNetwork(), setting), value) << setting.key;
        EXPECT_EQ(valueIn(smallNetwork(" " + std::string(setting.key) + "=" + text), setting),
                  value)
            << setting.key;
    });
}

TEST(SetupSettings, AreSavedAndGoIntoALessonAsALine) {
    forEachSetupSetting([]<class Setting>(const Setting& setting) {
        const auto [value, text] = otherValue<typename Setting::Value>();
        const Experiment experiment = edited(smallNetwork(), 0, typename Setting::Kind{value});
        const State start = stateAt(experiment, 0);
        EXPECT_EQ(valueIn(readExperiment(experimentBytes(experiment, start), "saved").experiment,
                          setting),
                  value)
            << setting.key;
        const std::string lesson = lessonDraft("T", {experiment, start});
        EXPECT_THAT(lesson,
                    testing::HasSubstr("\n" + std::string(setting.key) + ": " + text + "\n"));
        EXPECT_EQ(
            valueIn(readFirstPage(QByteArray::fromStdString(lesson), "draft")->scene.experiment,
                    setting),
            value)
            << setting.key;
    });
}

TEST(SetupSettings, AreCheckedInAFile) {
    const Experiment experiment = smallNetwork(" test=0.25");
    QByteArray bytes = experimentBytes(experiment, stateAt(experiment, 0));
    const QByteArray share = "\"held_out_share\": 0.25";
    bytes.replace(bytes.indexOf(share), share.size(), "\"held_out_share\": 0.95");
    EXPECT_THAT([&] { readExperiment(bytes, "saved"); },
                testing::ThrowsMessage<Refusal>(testing::HasSubstr("“test” is out of range")));
}

} // namespace
} // namespace neuronlab
