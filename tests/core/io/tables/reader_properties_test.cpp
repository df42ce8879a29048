#include "core/data/selection.h"
#include "core/io/tables/table_reader.h"
#include "tests/core/io/properties.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

TEST(ReaderProperty, NumbersSurviveEveryDialect) {
    holds(1000, [] {
        const char separator = *rc::gen::element(',', ';', '\t', ' ');
        const std::string lineEnd = *rc::gen::element<std::string>("\n", "\r\n", "\r");
        const std::string quote = *rc::gen::element<std::string>("", "\"");
        const bool hasHeader = between(0, 1) == 1;
        const bool decimalComma = separator != ',' && between(0, 1) == 1;
        std::vector<std::vector<double>> columns(between(2, 5));
        std::string text;
        for (int row = hasHeader ? -1 : 0, rows = between(1, 8); row < rows; ++row) {
            for (std::size_t column = 0; column < columns.size(); ++column) {
                std::string cell = fmt::format("c{}", column);
                if (row >= 0) {
                    cell = fmt::format("{}",
                                       columns[column].emplace_back(between(-9999, 9999) / 100.0));
                    std::ranges::replace(cell, '.', decimalComma ? ',' : '.');
                }
                text += fmt::format("{0}{1}{0}", quote, cell);
                text += column + 1 < columns.size() ? std::string(1, separator) : lineEnd;
            }
        }
        RC_LOG() << text;
        const Table table = readTable(QByteArray::fromStdString(text), "");
        RC_ASSERT(table.hasHeader == hasHeader);
        RC_ASSERT(table.columns.size() == columns.size());
        for (std::size_t column = 0; column < columns.size(); ++column) {
            RC_ASSERT(table.columns[column].cells == columns[column]);
        }
    });
}

TEST(ReaderProperty, AnyTextGivesASoundDatasetOrARefusal) {
    holds(5000, [] {
        const auto piece = rc::gen::element<std::string>(
            ",", ",", ",", "\n", "\n", "\n", ";", "\t", " ", "\"", "'", "#", "0", "1", "1", "2.5",
            "1,234", "a", "b", "id", "?", "-", "é", "{", "}", "%", "1e308");
        std::string text = *rc::gen::element<std::string>(
            "", "", "a,b\n", "@relation r\n@attribute a real\n@attribute b {a,b}\n@data\n");
        for (int count = between(0, 24); count > 0; --count) {
            text += *piece;
        }
        RC_LOG() << text;
        try {
            const DatasetPtr data = select(
                std::make_shared<const Table>(readTable(QByteArray::fromStdString(text), "")), {});
            RC_ASSERT(data->rows() > 0U && !data->inputs.empty());
            RC_ASSERT(data->values.size() == data->rows() * data->inputs.size());
            for (const double target : data->targets) {
                RC_ASSERT(std::isfinite(target));
                RC_ASSERT(data->classes.empty() ||
                          target < static_cast<double>(data->classes.size()));
            }
        } catch (const Refusal& refusal) {
            RC_ASSERT(std::string_view(refusal.what()).ends_with('.'));
        }
    });
}

} // namespace
} // namespace neuronlab
