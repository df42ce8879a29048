#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "core/base/translation.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace neuronlab {
namespace {

QString toQt(std::string_view text) {
    return QString::fromStdString(std::string(text));
}

/// The word as it was typed: Qt reports an unknown option without its dashes.
QString asTyped(const QString& name, const QStringList& words) {
    const auto typed = std::ranges::find_if(words, [&](const QString& word) {
        const QString option = word.section('=', 0, 0);
        return option == "-" + name || option == "--" + name;
    });
    return typed == words.end() ? name : typed->section('=', 0, 0);
}

} // namespace

Arguments::Arguments() {
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
}

void Arguments::add(std::string_view name, std::string_view value, std::string_view help) {
    QStringList names{toQt(name)};
    if (name == "help") {
        names.append("h");
    }
    parser_.addOption(QCommandLineOption(names, {}, toQt(value)));
    declared_.push_back({std::string(name), std::string(value), std::string(help)});
}

void Arguments::parse(const QStringList& words) {
    if (!parser_.parse(QStringList{"neuronlab"} + words)) {
        const QStringList unknown = parser_.unknownOptionNames();
        if (!unknown.isEmpty()) {
            throw Refusal(Fault::Option, tr("There is no option %1. --help lists the options.",
                                            asTyped(unknown.first(), words)));
        }
        // Qt's own words would stay English, as there is no application yet.
        const auto stray = std::ranges::find_if(words, [this](const QString& word) {
            static const QRegularExpression withValue("^--?([^=]+)=");
            const Declared* option = declared(withValue.match(word).captured(1).toStdString());
            return option != nullptr && option->value.empty();
        });
        throw Refusal(Fault::Option, stray != words.end()
                                         ? tr("%1 takes no value.", stray->section('=', 0, 0))
                                         : tr("%1 needs a value after it.", words.last()));
    }
    const QStringList loose = parser_.positionalArguments();
    if (loose.size() > mostSources_) {
        throw Refusal(Fault::Option,
                      tr("Unexpected argument “%1” after the source “%2”. --help lists the "
                         "commands and options; a list takes commas and no spaces.",
                         loose[mostSources_].toStdString(), loose[mostSources_ - 1].toStdString()));
    }
}

std::optional<QString> Arguments::source(qsizetype index) const {
    const QStringList loose = parser_.positionalArguments();
    return index < loose.size() ? std::optional(loose[index]) : std::nullopt;
}

bool Arguments::has(std::string_view name) const {
    return declared(name) != nullptr && parser_.isSet(toQt(name));
}

bool Arguments::hasOptions() const {
    return std::ranges::any_of(parser_.optionNames(),
                               [](const QString& name) { return name != "language"; });
}

std::string Arguments::text(std::string_view name) const {
    return has(name) && !declared(name)->value.empty() ? parser_.value(toQt(name)).toStdString()
                                                       : std::string();
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    std::vector<std::string> all;
    for (const QString& value : has(name) ? parser_.values(toQt(name)) : QStringList()) {
        all.push_back(value.toStdString());
    }
    return all;
}

std::vector<std::string> Arguments::given() const {
    QStringList names = parser_.optionNames();
    names.removeDuplicates();
    std::vector<std::string> all(names.size());
    std::ranges::transform(names, all.begin(), &QString::toStdString);
    return all;
}

std::string Arguments::help() const {
    constexpr std::size_t column = 30;
    std::string text;
    for (const Declared& option : declared_) {
        const std::string head =
            fmt::format("  --{}{}{}", option.name, option.value.empty() ? "" : " ", option.value);
        text += head.size() + 2 <= column ? fmt::format("{:<{}}", head, column)
                                          : head + "\n" + std::string(column, ' ');
        text += wrapped(option.help, column);
    }
    return text;
}

const Arguments::Declared* Arguments::declared(std::string_view name) const {
    const auto found = std::ranges::find(declared_, name, &Declared::name);
    return found == declared_.end() ? nullptr : &*found;
}

} // namespace neuronlab
