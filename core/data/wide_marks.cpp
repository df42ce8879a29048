#include "core/data/wide_marks.h"

#include "core/base/translation.h"

#include <utility>

namespace neuronlab {

std::optional<std::string> wideMarkAdvice(std::string_view cell) {
    for (const auto& [wide, plain] : {std::pair{"，", ","}, {"；", ";"}, {"、", ","}}) {
        if (cell.find(wide) != std::string_view::npos) {
            return tr("The wide mark “%1” does not part cells. Type a plain “%2” in its place.",
                      std::string_view(wide), std::string_view(plain));
        }
    }
    return std::nullopt;
}

} // namespace neuronlab
