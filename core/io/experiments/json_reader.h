// Reads back what a JsonWriter wrote, and names the place of whatever is missing or wrong.
#pragma once

#include "core/base/translation.h"
#include "core/io/experiments/format_error.h"
#include "core/training/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace neuronlab {

/// How `visitMembers` takes a value: to read into, or to write from.
template <class Archive, class Value>
using Ref = typename Archive::template Ref<Value>;

/// Reads the members of one object. Everything here throws FormatError.
class JsonReader {
public:
    /// What `visitMembers` takes.
    template <class Value>
    using Ref = Value&;

    /// `format` is that of the file, for since().
    JsonReader(QJsonObject object, std::int64_t format, std::string place = {})
        : object_(std::move(object)), format_(format), place_(std::move(place)) {}

    template <class Value>
    void operator()(std::string_view key, Value& value) const {
        read(member(key), key, value);
    }

    /// A key that came with this format. From an older file, `value` gets `before`.
    template <class Value>
    void since(std::int64_t format, std::string_view key, Value& value, Value before = {}) const {
        if (format_ >= format) {
            (*this)(key, value);
        } else {
            value = std::move(before);
        }
    }

    /// In `why`, %1 is the key with its place, and %2 is `value`.
    [[noreturn]] void refuse(std::string_view key, LaterText why,
                             const std::string& value = {}) const;

private:
    void read(const QJsonValue& json, std::string_view key, bool& value) const;
    void read(const QJsonValue& json, std::string_view key, double& value) const;
    void read(const QJsonValue& json, std::string_view key, std::string& text) const;

    template <std::integral Value>
    void read(const QJsonValue& json, std::string_view key, Value& value) const {
        value = static_cast<Value>(whole(json, key, std::numeric_limits<Value>::max()));
    }

    template <class Value>
    void read(const QJsonValue& json, std::string_view key, std::optional<Value>& value) const {
        if (!json.isNull()) {
            value = Value{};
            read(json, key, *value);
        }
    }

    /// The list grows only as items prove sound, so a short file cannot ask for much memory.
    template <class Value>
    void read(const QJsonValue& json, std::string_view key, std::vector<Value>& values) const {
        const QJsonArray items = list(json, key);
        for (const auto& item : items) {
            read(item, key, values.emplace_back());
        }
    }

    template <class Value>
        requires std::is_enum_v<Value>
    void read(const QJsonValue& json, std::string_view key, Value& value) const {
        value = static_cast<Value>(choice(json, key, namesOf(Value{})));
    }

    template <class Value>
        requires std::is_class_v<Value>
    void read(const QJsonValue& json, std::string_view key, Value& value) const {
        JsonReader inner = object(json, key);
        visitMembers(inner, value);
    }

    QJsonValue member(std::string_view key) const;
    QJsonArray list(const QJsonValue& json, std::string_view key) const;
    JsonReader object(const QJsonValue& json, std::string_view key) const;
    std::uint64_t whole(const QJsonValue& json, std::string_view key, std::uint64_t most) const;
    std::size_t choice(const QJsonValue& json, std::string_view key,
                       std::span<const std::string_view> names) const;

    QJsonObject object_;
    std::int64_t format_;
    std::string place_; ///< The keys that lead here, each with its dot.
};

} // namespace neuronlab
