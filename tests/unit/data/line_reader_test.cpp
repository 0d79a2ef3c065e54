#include "runtime/data/line_reader.h"

#include <gmock/gmock.h>

#include <vector>

namespace qsc::data {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<std::string> of(const std::string& bytes) {
  LineReader reader(inputOf(std::make_shared<std::string>(bytes)), "lines.txt");
  std::vector<std::string> lines;
  while (std::optional<std::string> line = reader.next([] {})) lines.push_back(std::move(*line));
  EXPECT_EQ(reader.number(), std::ssize(lines));
  return lines;
}

TEST(Lines, EndInEitherWayOrNotAtAll) {
  EXPECT_THAT(of(""), ElementsAre());
  EXPECT_THAT(of("\n"), ElementsAre(""));
  EXPECT_THAT(of({"\xFF\xFE\x4F\x04\r\0\n\0z\0", 10}), ElementsAre("я", "z"));
  EXPECT_THAT(of("\xEF\xBB\xBFone\r\n\ntwo\nthree"), ElementsAre("one", "", "two", "three"));
}

TEST(Lines, MayStraddleTheChunksThatAreRead) {
  for (const std::size_t length : {16'382, 16'383, 16'384, 50'000}) {
    const std::string first(length, 'a');
    EXPECT_THAT(of(first + "\r\nb\r\n"), ElementsAre(first, "b"));
  }
}

TEST(Lines, HaveALimit) {
  constexpr std::size_t most = LineReader::mostMegabytesInLine << 20U;
  EXPECT_EQ(of(std::string(most, 'a') + "\n").front().size(), most);
  EXPECT_THAT([&] { (void)of("\n" + std::string(most + 1, 'a')); },
              ThrowsMessage<TextError>(AllOf(HasSubstr("line 2 of"), HasSubstr("limit of 16 MB"))));
}

}  // namespace
}  // namespace qsc::data
