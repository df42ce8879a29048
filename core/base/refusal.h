// The one exception for input that cannot be used. Its text names the cause, for a person to read.
#pragma once

#include <stdexcept>
#include <string>

namespace neuronlab {

/// What was at fault. The values are the commands' exit statuses.
enum class Fault { File = 1, Option = 2 };

class Refusal : public std::runtime_error {
public:
    Refusal(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}

    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

} // namespace neuronlab
