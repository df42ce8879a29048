// Writes values as JSON with their members in order, and with no loss in any number.
#pragma once

#include "core/training/names.h"

#include <concepts>
#include <optional>
#include <string>
#include <vector>

namespace neuronlab {

/// A struct is written through `visitMembers(archive, value)`, which names its members and serves
/// the JsonReader too. QJsonDocument would sort them, and give each of a table's cells a line.
class JsonWriter {
public:
    /// What `visitMembers` takes.
    template <class Value>
    using Ref = const Value&;

    template <class Value>
    static std::string textOf(const Value& value) {
        JsonWriter writer;
        writer.write(value);
        writer.text_ += '\n';
        return std::move(writer.text_);
    }

    template <class Value>
    void operator()(std::string_view key, const Value& value) {
        beginItem(true);
        write(key);
        text_ += ": ";
        write(value);
    }

    template <class Value>
    void since(std::int64_t /*format*/, std::string_view key, const Value& value,
               const Value& /*before*/ = {}) {
        (*this)(key, value);
    }

private:
    void write(bool value);
    void write(double value);
    void write(std::string_view text);
    void write(const std::string& text) { write(std::string_view(text)); }
    void writeWhole(std::uint64_t value);

    /// Counts are never negative.
    void write(std::integral auto value) { writeWhole(static_cast<std::uint64_t>(value)); }

    template <class Value>
    void write(const std::optional<Value>& value) {
        if (value) {
            write(*value);
        } else {
            text_ += "null";
        }
    }

    template <class Value>
    void write(const std::vector<Value>& values) {
        const std::size_t start = open('[');
        for (const Value& value : values) {
            beginItem(std::is_class_v<Value>);
            write(value);
        }
        close(']', start);
    }

    template <class Value>
        requires std::is_enum_v<Value>
    void write(Value value) {
        write(nameOf(value));
    }

    template <class Value>
        requires std::is_class_v<Value>
    void write(const Value& value) {
        const std::size_t start = open('{');
        visitMembers(*this, value);
        close('}', start);
    }

    std::size_t open(char bracket);
    void close(char bracket, std::size_t start);
    void beginItem(bool onOwnLine);
    void newLine();

    std::string text_;
    std::size_t lineStart_ = 0;
    std::size_t depth_ = 0;
    bool isFirst_ = true;
};

} // namespace neuronlab
