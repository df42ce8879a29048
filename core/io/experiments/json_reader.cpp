#include "core/io/experiments/json_reader.h"

#include "core/base/translation.h"
#include "core/data/names.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {

void JsonReader::refuse(std::string_view key, LaterText why, const std::string& value) const {
    throw FormatError(why.translated(place_ + std::string(key), value));
}

void JsonReader::read(const QJsonValue& json, std::string_view key, bool& value) const {
    if (!json.isBool()) {
        refuse(key, trLater("%1 is neither true nor false"));
    }
    value = json.toBool();
}

void JsonReader::read(const QJsonValue& json, std::string_view key, double& value) const {
    if (json.isDouble()) {
        value = json.toDouble();
    } else if (json.isNull()) {
        value = std::numeric_limits<double>::quiet_NaN();
    } else if (const QString text = json.toString(); text == u"inf" || text == u"-inf") {
        value = text == u"inf" ? HUGE_VAL : -HUGE_VAL;
    } else if (text == u"-0") {
        value = -0.0;
    } else {
        refuse(key, trLater("%1 holds something that is not a number"));
    }
}

void JsonReader::read(const QJsonValue& json, std::string_view key, std::string& text) const {
    if (!json.isString()) {
        refuse(key, trLater("%1 holds something that is not text"));
    }
    text = json.toString().toStdString();
}

QJsonValue JsonReader::member(std::string_view key) const {
    QJsonValue json = object_.value(QLatin1String(QByteArrayView(key)));
    if (json.isUndefined()) {
        refuse(key, trLater("%1 is missing"));
    }
    return json;
}

QJsonArray JsonReader::list(const QJsonValue& json, std::string_view key) const {
    if (!json.isArray()) {
        refuse(key, trLater("%1 is not a list"));
    }
    return json.toArray();
}

JsonReader JsonReader::object(const QJsonValue& json, std::string_view key) const {
    if (!json.isObject()) {
        refuse(key, trLater("%1 holds something that is not an object"));
    }
    return JsonReader(json.toObject(), format_, fmt::format("{}{}.", place_, key));
}

std::uint64_t JsonReader::whole(const QJsonValue& json, std::string_view key,
                                std::uint64_t most) const {
    bool isWhole = json.toInteger(-1) >= 0;
    const std::uint64_t value =
        json.isString() ? json.toString().toULongLong(&isWhole) : json.toInteger();
    if (!isWhole || value > most) {
        refuse(key, trLater("%1 holds something that is not a whole number from 0 to %2"),
               std::to_string(most));
    }
    return value;
}

std::size_t JsonReader::choice(const QJsonValue& json, std::string_view key,
                               std::span<const std::string_view> names) const {
    std::string name;
    read(json, key, name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        refuse(key, trLater("%1 cannot be %2"), inQuotes(name));
    }
    return found - names.begin();
}

} // namespace neuronlab
