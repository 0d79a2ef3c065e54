#include "runtime/data/line_reader.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <vector>

namespace qsc::data {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Lines : public ::testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(path_); }

  [[nodiscard]] std::vector<std::string> of(const std::string& bytes) const {
    std::ofstream(path_, std::ios::binary) << bytes;
    LineReader reader(path_);
    std::vector<std::string> lines;
    while (std::optional<std::string> line = reader.next([] {})) lines.push_back(std::move(*line));
    EXPECT_EQ(reader.number(), std::ssize(lines));
    return lines;
  }

 private:
  std::string path_ = ::testing::TempDir() + "qsc-lines-" + std::to_string(getpid());
};

TEST_F(Lines, EndInEitherWayOrNotAtAll) {
  EXPECT_THAT(of(""), ElementsAre());
  EXPECT_THAT(of("\n"), ElementsAre(""));
  EXPECT_THAT(of("\xEF\xBB\xBFone\r\n\ntwo\nthree"), ElementsAre("one", "", "two", "three"));
}

TEST_F(Lines, MayStraddleTheChunksThatAreRead) {
  for (const std::size_t length : {16'382, 16'383, 16'384, 50'000}) {
    const std::string first(length, 'a');
    EXPECT_THAT(of(first + "\r\nb\r\n"), ElementsAre(first, "b"));
  }
}

TEST_F(Lines, HaveALimit) {
  constexpr std::size_t most = LineReader::mostMegabytesInLine << 20U;
  EXPECT_EQ(of(std::string(most, 'a') + "\n").front().size(), most);
  EXPECT_THAT([&] { (void)of("\n" + std::string(most + 1, 'a')); },
              ThrowsMessage<TextError>(AllOf(HasSubstr("line 2 of"), HasSubstr("limit of 16 MB"))));
}

TEST(LineReader, NamesAFileThatItCannotRead) {
  EXPECT_THAT([] { LineReader("no such file"); }, ThrowsMessage<std::system_error>(HasSubstr("`no such file`")));
}

}  // namespace
}  // namespace qsc::data
