#include "compiler/compare/readers.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "compiler/compare/failure.h"
#include "compiler/source/decoder.h"
#include "compiler/source/rtf.h"

namespace qsc::compare {
namespace {

std::string textOf(std::string_view bytes, const std::string& encoding) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("%PDF") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw Failure("this is a Word or PDF document, or an archive; save the report in it as plain text");
  }
  if (std::optional<source::RtfText> rtf = source::findRtfText(bytes)) {
    if (!rtf->complete) throw Failure("the file is cut short; save or copy it again");
    return std::move(rtf->text);
  }
  constexpr std::array<std::pair<std::string_view, const char*>, 3> marks{
      {{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}};
  for (const auto& [mark, name] : marks) {
    if (bytes.starts_with(mark)) return source::Decoder(name).decode(bytes.substr(mark.size()));
  }
  return source::Decoder(encoding.empty() ? "UTF-8" : encoding).decode(bytes);
}

}  // namespace

std::vector<PublishedReport> readReports(std::string_view bytes, const std::string& encoding) {
  const std::string text = textOf(bytes, encoding);
  std::vector<PublishedReport> reports = readWorldReports(text);
  std::ranges::move(readListings(text), std::back_inserter(reports));
  std::erase_if(reports, [](const PublishedReport& report) { return report.figures.empty(); });
  std::ranges::sort(reports, {}, &PublishedReport::line);

  if (!reports.empty()) return reports;
  if (text.find('\0') != std::string::npos) {
    throw Failure("the file is not text; if it is UTF-16, pass `--encoding UTF-16LE` or save it as UTF-8");
  }
  throw Failure(
      "no report found: expected GPSS World's headings, such as `START TIME  END TIME`, or the `RELATIVE CLOCK:` line "
      "of a GPSS/H listing, with their figures");
}

}  // namespace qsc::compare
