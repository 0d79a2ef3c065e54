#include "compiler/source/loader.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <span>
#include <system_error>

#include "compiler/diagnostics/source_messages.h"
#include "compiler/source/rtf.h"
#include "support/unicode.h"

namespace qsc::source {
namespace {

namespace fs = std::filesystem;

using Spelling = std::pair<std::string_view, std::string_view>;

/// What systems and word processors put in a text, and what its reader sees there.
// clang-format off
constexpr auto plainSpellings = std::to_array<Spelling>({
    // Line ends, and DOS's end of file.
    {"\r\n", "\n"}, {"\r", "\n"}, {"\x1A", ""},
    // Other breaks.
    {"\v", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
    // The soft hyphen, and marks of no width.
    {"\u00AD", ""}, {"\u200B", ""}, {"\u200E", ""}, {"\u200F", ""}, {"\u2060", ""}, {"\uFEFF", ""},
    // Ligatures.
    {"\uFB00", "ff"}, {"\uFB01", "fi"}, {"\uFB02", "fl"}, {"\uFB03", "ffi"}, {"\uFB04", "ffl"},
    {"\uFB05", "st"}, {"\uFB06", "st"},
});
// clang-format on

constexpr auto lineEnds = std::span(plainSpellings).first<3>();

std::string respelled(std::string_view text, std::span<const Spelling> spellings) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    Spelling spelling{text.substr(0, 1), text.substr(0, 1)};
    if (text.front() < ' ' || text.front() > '~') {
      const auto found =
          std::ranges::find_if(spellings, [&](const Spelling& each) { return text.starts_with(each.first); });
      if (found != spellings.end()) spelling = *found;
    }
    plain += spelling.second;
    text.remove_prefix(spelling.first.size());
  }
  plain.erase(plain.find_last_not_of('\0') + 1);
  return plain;
}

/// Models come from Windows, where the case of a file's name does not matter.
fs::path inAnyCase(const fs::path& path) {
  std::error_code error;
  if (fs::exists(path, error)) return path;
  const std::string wanted = unicode::upperCase(path.filename().string());
  for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error), end;
       !error && entry != end; entry.increment(error)) {
    const fs::path name = entry->path().filename();
    if (unicode::upperCase(name.string()) == wanted) return path.parent_path() / name;
  }
  return path;
}

}  // namespace

std::string readBytes(const fs::path& path) {
  const auto failure = [&] {
    return std::system_error(errno, std::generic_category(), "cannot read " + path.string());
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw failure();
  std::string bytes;
  std::array<char, 65536> buffer;
  while (bytes.size() <= mostBytes && std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) throw failure();
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

Loader::Loader(const std::string& encoding, SourceSet& sources, Diagnostics& diagnostics)
    : decoder_(encoding), sources_(sources), diagnostics_(diagnostics) {}

const SourceFile* Loader::loadModel(std::string name, std::string_view bytes) {
  open_ = {name};
  if (bytes.size() > mostBytes) {
    const std::uint32_t start = sources_.add(std::move(name), "").offset;
    charge(bytes.size(), {start, start});
    return nullptr;
  }
  bytes_ = bytes.size();
  return addFile(std::move(name), bytes);
}

void Loader::include(std::string name, Range where, const std::function<void(const SourceFile&)>& read) {
  if (++includes_ > mostIncludes) {
    diagnostics_.report(where, message::tooManyIncludes, mostIncludes);
    exhausted_ = true;
    return;
  }
  std::ranges::replace(name, '\\', '/');
  const fs::path path = inAnyCase(open_.back().parent_path() / name);
  std::error_code error;
  // A pipe or a device might never end.
  if (!fs::is_regular_file(path, error)) {
    diagnostics_.report(where, message::unreadableInclude, path.string(), error ? error.message() : "it is not a file");
    return;
  }
  if (std::ranges::any_of(open_, [&](const fs::path& each) { return fs::equivalent(each, path, error); })) {
    diagnostics_.report(where, message::circularInclude, path.string());
    return;
  }
  if (open_.size() > deepestInclude) {
    diagnostics_.report(where, message::includesTooDeep, deepestInclude);
    return;
  }

  std::string bytes;
  try {
    bytes = readBytes(path);
  } catch (const std::system_error& failure) {
    diagnostics_.report(where, message::unreadableInclude, path.string(), failure.code().message());
    return;
  }
  if (!charge(bytes.size(), where)) return;
  if (const SourceFile* file = addFile(path.string(), bytes)) {
    open_.push_back(path);
    read(*file);
    open_.pop_back();
  }
}

bool Loader::charge(std::size_t bytes, Range where) {
  bytes_ += bytes;
  if (bytes_ > mostBytes && !exhausted_) {
    diagnostics_.report(where, message::sourceTooLarge, mostMegabytes);
    exhausted_ = true;
  }
  return !exhausted_;
}

const SourceFile* Loader::addFile(std::string name, std::string_view bytes) {
  const std::optional<RtfText> rtf = findRtfText(bytes);
  std::string saved = respelled(rtf ? rtf->text : decodeText(bytes), lineEnds);
  std::string text = respelled(saved, plainSpellings);
  const bool binary = !rtf && text.find('\0') != std::string::npos;
  const SourceFile& file = sources_.add(std::move(name), binary ? "" : std::move(text), std::move(saved));
  const auto end = static_cast<std::uint32_t>(file.offset + file.text.size());
  if (binary) {
    diagnostics_.report({end, end}, message::notText).add(message::saveAsText);
    return nullptr;
  }
  if (rtf && !rtf->complete) {
    diagnostics_.report({end, end}, message::truncatedContainer);
    return nullptr;
  }
  return &file;
}

std::string Loader::decodeText(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, const char*>, 3> marks{
      {{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}};
  for (const auto& [mark, encoding] : marks) {
    if (bytes.starts_with(mark)) return Decoder(encoding).decode(bytes.substr(mark.size()));
  }
  return decoder_.decode(bytes);
}

}  // namespace qsc::source
