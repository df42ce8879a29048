// The Qt application of the commands that draw, and the options that they share.
#pragma once

#include "app/cli/arguments.h"
#include "core/training/comparison.h"
#include "ui/style/theme.h"
#include "ui/window/guarded_application.h"

namespace neuronlab {

class Application {
public:
    enum class Screen { Real, None };

    /// Throws a Refusal if a real screen is wanted and there is none.
    explicit Application(Screen screen);

private:
    std::vector<QByteArray> words_; // Qt keeps pointers to these three.
    std::vector<char*> pointers_;
    int count_ = 0;
    std::optional<GuardedApplication> application_;
};

/// Takes up the language that was chosen in the menu, if any was. It needs no Application.
void followChosenLanguage();

/// Whether a person could see a window. It needs no Application.
bool hasScreen();

void addDrawingOptions(Arguments& arguments);

/// What is to race from this start, if a race was asked for.
std::optional<Comparison> raceFrom(const Arguments& arguments, const Experiment& start);

std::optional<ColourScheme> colourSchemeFrom(const Arguments& arguments);

} // namespace neuronlab
