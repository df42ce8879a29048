// The plain texts that a window shows.
#pragma once

#include "tests/ui/lab.h"
#include "ui/widgets/label.h"

namespace neuronlab {

inline std::vector<std::string> labelsIn(Lab& lab) {
    lab.frame();
    std::vector<std::string> texts;
    for (const QWidget* widget : lab.window.findChildren<QWidget*>()) {
        if (const auto* label = dynamic_cast<const Label*>(widget);
            label != nullptr && label->isVisible()) {
            texts.push_back(label->text().toStdString());
        }
    }
    return texts;
}

} // namespace neuronlab
