// The words of a command line, read against the options that a command declares.
#pragma once

#include "core/base/refusal.h"

#include <QCommandLineParser>

#include <optional>
#include <string_view>
#include <vector>

namespace neuronlab {

class Arguments {
public:
    Arguments();

    /// `value` stands for the option's value in the help. It is empty for a switch.
    void add(std::string_view name, std::string_view value, std::string_view help);

    void allowSecondSource() { mostSources_ = 2; }
    void allowAnySources() { mostSources_ = std::numeric_limits<int>::max(); }

    /// Throws a Refusal that names an unknown option, a missing value or a stray word.
    void parse(const QStringList& words);

    /// The word that belongs to no option, or the second of those.
    std::optional<QString> source(qsizetype index = 0) const;

    /// False, too, for an option that this command does not have.
    bool has(std::string_view name) const;

    /// Any but the language, which asks for nothing to be shown.
    bool hasOptions() const;

    /// The value that was given last. Empty for a switch.
    std::string text(std::string_view name) const;

    /// Every value of an option that may be repeated.
    std::vector<std::string> texts(std::string_view name) const;

    /// The options that were given, each once, in their order.
    std::vector<std::string> given() const;

    /// `convert(text)`, if the option was given. A Refusal from it gains the option's name.
    template <class Convert>
    auto value(std::string_view name, Convert convert) const
        -> std::optional<decltype(convert(std::string()))> {
        if (!has(name)) {
            return std::nullopt;
        }
        try {
            return convert(text(name));
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.fault(), "--" + std::string(name) + ": " + refusal.what());
        }
    }

    /// A line for each option.
    std::string help() const;

private:
    struct Declared {
        std::string name;
        std::string value;
        std::string help;
    };

    const Declared* declared(std::string_view name) const;

    QCommandLineParser parser_;
    std::vector<Declared> declared_;
    qsizetype mostSources_ = 1;
};

} // namespace neuronlab
