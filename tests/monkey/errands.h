// Ways into the places that chance alone seldom reaches, with some mischief once there.
#pragma once

#include "tests/monkey/steps.h"

#include <ostream>

namespace neuronlab {

struct Errand {
    const char* name;
    int weight; ///< From 1 to 10. One that takes long has little.
    Steps (*plan)(Seat&);

    friend std::ostream& operator<<(std::ostream& out, const Errand& errand) {
        return out << errand.name;
    }
};

std::vector<Errand> labErrands();
std::vector<Errand> teachingErrands();
std::vector<Errand> fileErrands();

inline std::vector<Errand> everyErrand() {
    std::vector<Errand> all;
    for (const auto& some : {labErrands(), teachingErrands(), fileErrands()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

} // namespace neuronlab
