#include "runtime/data/csv_column.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <vector>

#include "runtime/data/cell.h"
#include "tests/support/memory_disk.h"

namespace qsc::data {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class CsvColumnTest : public ::testing::Test {
 protected:
  const std::string& save(const std::string& bytes) {
    disk_.put(path_, bytes);
    return path_;
  }

  std::vector<double> read(const std::string& bytes, const std::string& header = "time") {
    CsvColumn column(files, save(bytes), header);
    std::vector<double> values;
    while (const std::optional<double> value = column.next()) values.push_back(*value);
    return values;
  }

  std::string errorOf(const std::string& bytes, const std::string& header = "time") {
    try {
      read(bytes, header);
    } catch (const CsvError& error) {
      EXPECT_FALSE(error.unreadable());
      EXPECT_THAT(error.what(), HasSubstr(path_));
      return error.what();
    }
    return "no error";
  }

 private:
  std::string path_ = "calls.csv";
  qsc::testing::MemoryDisk disk_;

 protected:
  ModelFiles files{disk_};
};

TEST_F(CsvColumnTest, ReadsFilesAsSpreadsheetsSaveThem) {
  for (const char* file : {
           "id,time\n1,1.5\n2,-20\n",
           "id,time\r\n1,1.5\r\n2,-20",
           "id,time\r1,1.5\r2,-20\r",
           "\xEF\xBB\xBFtime,id\n1.5,1\n-20,2\n",
           "id;time\n1;1,5\n2;-20\n",
           "id\ttime\n\t1,5\n2\t-20\n",
           "sep=|\nid|time\n1|1.5\n2|-20\n",
           "\"sep=;\"\r\na,b,c;time\r\n1;1,5\r\n2;-20\r\n",
           "\"id\",\"time\"\n\"a \"\"b\"\",\nc\",\"1,5\"\n\"2\",\"-20\"\n",
           "\n\nid,time\n\n1,1.5\n,\n  \n2,-20\n,\n\n",
           "Calls, March;;\n;;\nid;time;\n1;1,5;\n2;-20;\n",
           "Time\n\nid,time\n1,1.5\n2,-20\n",
           "id, TIME\u00A0\n1,\u00A01.5 \n2,\u221220\n",
           "time\n1,5\n-20\n",
           "time\n+15e-1\n-2E1\n",
           "name, first;time\nLee, Ann;1.5\nRoy, Bo;-20\n",
       }) {
    EXPECT_THAT(read(file), ElementsAre(1.5, -20)) << file;
  }
}

TEST_F(CsvColumnTest, MatchesHeadersInAnyCase) {
  EXPECT_THAT(read("ВРЕМЯ Ё;n\n3;1\n", "время ё"), ElementsAre(3));
  EXPECT_THAT(read("DURÉE,ŁĄCZ\n3,4\n", "łącz"), ElementsAre(4));
  EXPECT_THAT(read("\"Call\nlength\",n\n3,4\n", "call length"), ElementsAre(3));
  EXPECT_THAT(read("T,t\n3,4\n", "t"), ElementsAre(4));
  EXPECT_THAT(errorOf("Time,TIME\n3,4\n"), HasSubstr("columns 1 and 2 are both headed"));
}

TEST_F(CsvColumnTest, ReadsThousandsWhereTheColumnShowsWhatTheyAre) {
  EXPECT_THAT(read("id;time\n1;1.234\n2;0,5\n"), ElementsAre(1234, 0.5));
  EXPECT_THAT(read("id;time\n1;1,234\n2;0,5\n"), ElementsAre(1.234, 0.5));
  EXPECT_THAT(read("id,time\n1,\"1,234\"\n2,\"1,000,000\"\n"), ElementsAre(1234, 1e6));
  EXPECT_THAT(read("id;time\n1;1.234,5\n2;1\u202F000\n3;1'000,25\n"), ElementsAre(1234.5, 1000, 1000.25));
  EXPECT_THAT(read("id,time\n1,1.234\n"), ElementsAre(1.234));
  EXPECT_THAT(read("gap;time\n0,5;1,234\n"), ElementsAre(1.234));
}

TEST_F(CsvColumnTest, DoesNotGuessAtThousands) {
  EXPECT_THAT(errorOf("id;time\n1;7\n2;1.234\n"), AllOf(HasSubstr("row 3"), HasSubstr("may mean 1.234 or 1234")));
  for (const char* file : {"id;time\n1;1,234\n", "id,time\n1,\"1,234\"\n", "time\n1,234\n", "gap;time\n0,5;1.234\n"}) {
    EXPECT_THAT(errorOf(file), HasSubstr("may mean")) << file;
  }
  EXPECT_THAT(errorOf("id;time\n1;1.5\n2;2,5\n"), HasSubstr("decimal comma"));
}

TEST_F(CsvColumnTest, LocatesACellThatIsNoNumber) {
  EXPECT_THAT(errorOf("Title\r\n\r\nid,time\r\n1,2\r\n\r\n2,n/a\r\n"),
              HasSubstr("row 6, column 2 (\"time\"): \"n/a\" is not a number"));
  for (const char* text : {"nan", "inf", "-inf", "1e999", "0x10", "--1", "1-", "12:30", "5%", "1.2.3", "1,23,456", ".",
                           "-", "1 2", "1e", "01.02.2024", "1,234.567,8", "1.234.56"}) {
    EXPECT_FALSE(parseNumber(text)) << text;
  }
}

TEST_F(CsvColumnTest, GivesTheValuesBeforeABadRow) {
  CsvColumn column(files, save("id,time\n1,4\n2,\"5\n3,6\n"), "time");
  EXPECT_EQ(column.next(), 4);
  EXPECT_THAT([&] { return column.next(); },
              ::testing::ThrowsMessage<CsvError>(HasSubstr("row 3: a quote is never closed")));
}

TEST_F(CsvColumnTest, KeepsColumnsInStep) {
  EXPECT_THAT(errorOf("id,time\n1,4\n2,\n3,6\n"), AllOf(HasSubstr("row 3, column 2"), HasSubstr("goes on in row 4")));
  EXPECT_THAT(read("id,time\n1,4\n2,\n3\n"), ElementsAre(4));
  EXPECT_THAT(read("id,time\n"), IsEmpty());
  EXPECT_THAT(errorOf("gap,time\n1,5,2,5\n"), HasSubstr("the row has 4 cells but the header has 2"));
  EXPECT_THAT(errorOf("id,time\n\"a\"b,1\nc,2\n"), HasSubstr("row 2: a quote is out of place"));
}

TEST_F(CsvColumnTest, RefusesARowThatSumsUpOthersWhereverItStands) {
  const std::vector<std::pair<std::string, int>> files = {
      {"id,time\n1,4\n2,5\nTotal:,9\n\n", 4},
      {"id,time\nTotal,9\n1,4\n2,5\n", 2},
      {"name,time\nAnn,4\nTOTAL,9\nBo,5\n", 3},
      {"name,time\nAnn,4\nBo,5\nAverage,4.5\n", 4},
      {"name,time\nAnn,4\nBo,5\nTotal,9\nAverage,4.5\n", 4},
      {"name,time\nAnn,4\nBo,5\nGrand Total,77\n", 4},
      {"name,time\nAnn,4\nAvg.,4.3\nBo,5\nCy,4\n", 3},
      {"name,time\nAnn,4\nBo,6\nCy,5\nMax,6\n", 5},
      {"name;time\nAnn;4\nBo;5\nMittelwert;4,5\n", 4},
      {"name;time\nAnn;4\nBo;5\nОбщий итог;9\n", 4},
      {"name;time\nAnn;4\nBo;5\nśrednia;4,5\n", 4},
      {"name,time\nAnn,4\nBo,5\n合计,9\n", 4},
      {"name,time\nAnn,4\nBo,5\nAverage of all calls,4.5\n", 4},
      {"day,time\nMon,4\nMon,5\nMon Total,9\nTue,1\nTue Total,1\nGrand Total,10\n", 4},
      {"day,kind,time\n1,a,4\n1,b,5\n1,Subtotal,9\n2,a,1\n2,Subtotal,1\n", 4},
      {"time,name\n4,Ann\n5,Bo\n9,Total\n", 4},
      {"name,time\nAnn,4\nBo,5\n,9\n", 4},
      {"id,time\n1,4\n2,5\nGuztira,9\n", 4},
  };
  for (const auto& [file, row] : files) {
    EXPECT_THAT(errorOf(file), AllOf(HasSubstr("row " + std::to_string(row) + ","), HasSubstr("holds totals"))) << file;
  }
}

TEST_F(CsvColumnTest, ReadsRowsThatOnlySoundLikeSums) {
  for (const char* file : {
           "query,time\nsum,4\nsum,5\nsort,9\n",
           "query,time\nsort,4\nsum,5\nsum,9\n",
           "query,time\nsort,4\nsum,5\nscan,9\n",
           "name,time\nAnn,4\nBo,5\nMax,9\n",
           "name,time\nMax,4\nMin,5\nAnn,9\n",
           "surgery,time\nTotal hip,4\nAppendix,5\nTotal knee,9\n",
           "station,time\nTotal,4\nShell,5\nTotal,8\n",
           "id,rating,time\n1,good,4\n2,average,5\n3,poor,9\n",
           "id,time\n1,4\n2,5\n3,9\n",
           "time\n4\n5\n9\n",
       }) {
    EXPECT_THAT(errorOf(file), "no error") << file;
  }
}

TEST_F(CsvColumnTest, ReadsUtf16) {
  const auto encoded = [](std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
      bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
      bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
    }
    return bytes;
  };
  for (const bool bigEndian : {false, true}) {
    // The title puts the two halves of the clock's character in different chunks.
    const std::u16string file = u"\uFEFF" + std::u16string(8188, u'x') + u"\r\n\U0001F551 время\tn\r\n1,5\t2\r\n";
    EXPECT_THAT(read(encoded(file, bigEndian), "\U0001F551 ВРЕМЯ"), ElementsAre(1.5));
  }
}

TEST_F(CsvColumnTest, ListsTheHeadersWhenAColumnIsMissing) {
  EXPECT_THAT(errorOf("Calls\nid;length\n1;2,5\nTotal;none\n"),
              HasSubstr("row 2: there is no column \"time\"; the headers are \"id\", \"length\""));
  EXPECT_THAT(errorOf("id,dur\xE9\x65\n1,2\n", "durée"), HasSubstr("not UTF-8"));
  EXPECT_THAT(errorOf(""), HasSubstr("is empty"));
}

TEST_F(CsvColumnTest, NamesFormatsThatItDoesNotRead) {
  EXPECT_THAT(errorOf({"t\0i\0m\0e\0", 8}), HasSubstr("UTF-16 with no byte order mark"));
  EXPECT_THAT(errorOf("PK\x03\x04..."), HasSubstr("workbook"));
  EXPECT_THAT(errorOf("time\n1\n\"" + std::string(3'000'000, 'x')), HasSubstr("limit of 1 MB"));
}

TEST_F(CsvColumnTest, TellsAnUnreadableFileFromAWrongOne) {
  EXPECT_THAT([&] { const CsvColumn column(files, "no such.csv", "time"); },
              ::testing::Throws<CsvError>(::testing::Property(&CsvError::unreadable, true)));
}

TEST_F(CsvColumnTest, CountsRowsAcrossChunks) {
  std::string file = "note,time\r\n";
  std::vector<double> expected;
  for (int i = 0; i < 30'000; ++i) {
    file += "\"a\nb\"," + std::to_string(i) + ".5\r\n";
    expected.push_back(i + 0.5);
  }
  EXPECT_EQ(read(file), expected);
  EXPECT_THAT(errorOf(file + "c,x\r\n"), HasSubstr("row 30002,"));
}

TEST_F(CsvColumnTest, AnyBytesGiveNumbersOrAnError) {
  EXPECT_TRUE(rc::check([&] {
    const auto body = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("0012,;.\t\"\n\r -e\xC2\xA0")));
    try {
      for (const double value : read("time;b\n" + body)) RC_ASSERT(std::isfinite(value));
    } catch (const CsvError& error) {
      RC_ASSERT(std::string(error.what()).find(", row ") != std::string::npos);
    }
  }));
}

}  // namespace
}  // namespace qsc::data
