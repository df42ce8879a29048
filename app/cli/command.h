// What each command tells the dispatcher about itself.
#pragma once

#include "app/cli/arguments.h"

namespace neuronlab {

struct Command {
    std::string_view name; ///< Empty for the window, which runs when no command is named.
    std::string usage;     ///< What follows the name: "SOURCE [options]".
    std::string summary;
    void (*addOptions)(Arguments& arguments);
    /// Gives the exit status, or throws a Refusal. No Qt application exists when it is called.
    int (*run)(const Arguments& arguments);
};

} // namespace neuronlab
