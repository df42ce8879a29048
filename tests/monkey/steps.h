// The steps that errands are made of. Captions are given in English, whatever the window speaks.
#pragma once

#include "tests/monkey/seat.h"

namespace neuronlab {

struct Step {
    enum class Kind {
        Needed,
        Optional, ///< Such as answering a question that is not always asked.
        Mischief, ///< It may spoil the errand, so a careful monkey leaves it out.
        Outcome,  ///< It does nothing, and tells whether the errand has got somewhere.
    };
    using Act = std::function<bool(Seat&)>;

    std::string name;
    Act act; ///< Gives false if there was nothing to do it to. Without one, any habit will do.
    Kind kind = Kind::Needed;
};

using Steps = std::vector<Step>;

namespace steps {

Steps inTurn(std::initializer_list<Steps> parts);
Steps times(int count, const Steps& part);
Steps optional(Steps part);
Steps mischief(Steps part);

Steps doing(const std::string& name, const Step::Act& act);
Steps outcome(const std::string& name, const Step::Act& holds);

/// For what goes on in the background. It must come, on however slow a machine.
Steps await(const std::string& name, const Step::Act& holds);

/// So many habits, of those that stay with what is on screen.
Steps roam(int actions);

Steps click(const char* caption);
Steps click(const std::string& name, const Aim& aim);
Steps key(QKeyCombination keys);

/// In place of what the field holds.
Steps type(const Aim& field, const QString& text);

/// That row of a list, or any.
Steps choose(const char* list, std::optional<int> row = {});

/// An entry of any menu, with its &. If it is a menu itself, any of its entries.
Steps pick(const char* entry);

/// In the file chooser. It replaces a file that is there.
Steps name(const QString& path);

/// From anywhere to the Experiment tab.
Steps toTheLab();

// These go there first, and give up unsaved work.
Steps open(const QString& path);
Steps open(const char* source, const std::string& settings, std::int64_t step = 0);

/// Of what is on the clipboard.
Steps paste();

/// The file or the folder is there, with something in it.
Steps written(const std::string& what, const QString& path);

} // namespace steps
} // namespace neuronlab
