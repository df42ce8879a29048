// Any bytes are either refused, or marked against a lesson that allows every control.
#include "core/base/refusal.h"
#include "core/io/assignments/hand_in_file.h"
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/marking/marks.h"

namespace {

constexpr const char* lessonText = R"(# T
```lab
format: 2
```
## work
```lab
data: and
epochs: 20
views: neuron, practice
controls: inputs, weights, combine, activation, hidden, rule, rate, tie, thresholds, notation, batch, momentum, penalties, new-start, zero-start, step, play, pick, gate, rows, optimizer, schedule, hidden-activation, loss
goal: Learn.
when: wrong = 0, same line, sum > 0
goal: Answer.
predict: output 2
goal: Pick.
choices: A | B
answer: A
```
## race
```lab
data: or
epochs: 20
rates: 0.1, 1
controls: rate, weights, play
goal: Race.
when: steps > 3
```
## step
```lab
data: xor
hidden: 2
views: network, chain
controls: step, inputs
draw: a = 1 to 9
let: b = 1 / a
goal: Forward.
predict: layer 1
goal: Back.
predict: deltas 1
goal: One.
number: {a}
goal: Two.
number: {b}
goal: Follow.
when: slope > 0
```
)";

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace neuronlab;
    static const Lesson lesson = readLesson(lessonText, "");
    std::optional<HandIn> handIn;
    try {
        handIn = readHandIn(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Refusal&) {
        return 0;
    }
    marksFor(lesson, *handIn, seedFor(lesson, handIn->student), {}, std::chrono::seconds(2));
    return 0;
}
