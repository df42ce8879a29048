#include "core/io/lessons/lone_page.h"

#include "core/io/lessons/drawn_numbers.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_page.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/lessons/look_lines.h"
#include "core/training/timeline.h"

#include <fmt/format.h>

namespace neuronlab {

WrittenPage lonePage(const std::string& title, const std::string& id, const Section& source,
                     const Page& page) {
    // A table may have columns that the page leaves out, so the experiment takes its place. That
    // has one draw's numbers, which the rest of the page must then keep to.
    const bool holdsData = source.table || source.experiment;
    const Section section = holdsData ? withNumbersDrawn(source, 0) : source;
    std::string lab;
    for (const LabLine& line : section.lab) {
        const bool isReplaced = holdsData && (line.key == "step" || describesExperiment(line.key));
        if (!isReplaced && line.key != noteKey) { // Notes are the lecturer's own.
            lab += fmt::format("{}: {}\n", line.key, line.value);
        }
    }
    WrittenPage written;
    std::string block;
    if (holdsData) {
        const Handout run = handoutOf(page.scene);
        lab += fmt::format("step: {}\n", page.scene.step);
        block = experimentBlock({run.experiment, stateAt(run.experiment, 0)});
        written.isRetrained = run.isRetrained;
    }
    written.text =
        fmt::format("# {}\n```lab\nid: {}\nformat: {}\n{}```\n## {}\n{}{}```lab\n{}```\n{}", title,
                    id, lessonFormat, section.hasLocalDecimals ? "decimals: local\n" : "",
                    section.title, block, section.text, lab, section.afterword);
    return written;
}

} // namespace neuronlab
