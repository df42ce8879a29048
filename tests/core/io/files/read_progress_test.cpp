#include "core/base/refusal.h"
#include "core/io/tables/table_reader.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

QByteArray manyRows(const QByteArray& head, const QByteArray& row) {
    return head + row.repeated(100'000);
}

TEST(ReadProgress, RisesToOneInAHundredStepsAtMost) {
    std::vector<double> shares;
    readTable(manyRows("a,b\n", "1.5,x\n"), "", {},
              {[&](double share) { shares.push_back(share); }});
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_GT(shares.size(), 20U);
    EXPECT_LE(shares.size(), 101U);
    EXPECT_EQ(shares.back(), 1);
}

TEST(ReadProgress, AStopEndsEveryStageBeforeTheNextReport) {
    for (const char* head : {"a,b\n", "@attribute a real\n@attribute b {x}\n@data\n"}) {
        for (const double when : {0.01, 0.2, 0.42, 0.6, 0.9}) {
            std::stop_source source;
            const auto stopThere = [&](double share) {
                EXPECT_FALSE(source.stop_requested());
                if (share >= when) {
                    source.request_stop();
                }
            };
            EXPECT_THROW(
                readTable(manyRows(head, "1.5,x\n"), "", {}, {stopThere, source.get_token()}),
                ReadCancelled);
        }
    }
}

TEST(ReadProgress, TheTableSaysItsSeparatorAndHeader) {
    using enum Separator;
    EXPECT_EQ(readTable("a;b\n1;2\n", "").file->separator, Semicolon);
    EXPECT_EQ(readTable("1 2\n3 4\n", "").file->separator, Space);
    EXPECT_FALSE(readTable("1 2\n3 4\n", "").hasHeader);
    EXPECT_EQ(readTable("a;b\n1;2\n", "", {.separator = Comma}).file->separator, Comma);
    EXPECT_EQ(readTable("@attribute a real\n@data\n1\n", "").file->separator, std::nullopt);
}

TEST(ReadProgress, DecodingInPiecesSplitsNoCharacter) {
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        for (int shift = 1; shift <= 9; ++shift) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            const QString text =
                QString(shift, u'a') + ",b\r\n" + QString::fromUtf8("1,😀é\r\n").repeated(140'000);
            const Table table = readTable(encode(text), "");
            EXPECT_EQ(table.rows(), 140'000U);
            EXPECT_THAT(table.columns[1].words, testing::ElementsAre("😀é"));
        }
    }
}

TEST(ReadProgress, ABadByteFarIntoTheFileHasItsLine) {
    EXPECT_THAT([] { readTable(manyRows("a,b\r\n", "1,2\r\n") + "1,caf\xe9\r\n", ""); },
                testing::ThrowsMessage<Refusal>(testing::HasSubstr("Line 100002 ")));
}

} // namespace
} // namespace neuronlab
