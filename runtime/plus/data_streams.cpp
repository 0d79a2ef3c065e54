// Data streams: files as numbered lines, held in memory from OPEN to CLOSE.

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "runtime/plus/plus.h"

namespace qsc::runtime {
namespace {

namespace fs = std::filesystem;

/// GPSS World's codes.
enum Code : Count {
  PastTheEnd = -1,
  Fine = 0,
  NameTooLong = 10,
  Unreadable = 11,
  NotOpenForRead = 22,
  NotOpenForWrite = 32,
  Unwritable = 41,
  NotOpenForClose = 43,
  NotOpenForSeek = 51,
};

DataStream* find(Instance& run, Count number, Site site) {
  if (number < 1) failWith(site, "a data stream's number must be 1 or more, not %", static_cast<double>(number));
  const auto found = run.streams.find(number);
  return found == run.streams.end() ? nullptr : &found->second;
}

/// A stream remembers its first error until it is closed.
Count note(Instance& run, Count number, Code code) {
  run.streamErrors.emplace(number, code);
  return code;
}

void charge(Instance& run, DataStream& stream, double lines, double bytes) {
  const double total = lines * sizeof(std::string) + bytes;
  run.budget.charge(total);
  stream.bytes += total;
}

/// Writes beside the file and renames, so that a failure leaves the old one whole.
bool save(const DataStream& stream) {
  const std::string draft = stream.path + ".part" + std::to_string(gettid());
  std::ofstream file(draft, std::ios::binary);
  for (const std::string& line : stream.lines) file << line << "\r\n";
  file.close();
  std::error_code error;
  if (file) fs::rename(draft, stream.path, error);
  if (file && !error) return true;
  fs::remove(draft, error);
  return false;
}

}  // namespace

void requireInsideWorkingDirectory(const std::string& path, Site site) {
  std::error_code error;
  const fs::path here = fs::current_path(error);
  const fs::path relative = fs::weakly_canonical(here / path, error).lexically_relative(here);
  if (!error && !relative.empty() && *relative.begin() != "..") return;
  throw RunError{site, "the model would write `" + path + "`, outside the working directory; --allow-files lets it"};
}

Count qscOpen(Instance& run, Count stream, Value name, Site site) {
  constexpr std::size_t longestName = 4096;
  if (find(run, stream, site) != nullptr) return Fine;
  DataStream opened{textOf(run, name)};
  if (opened.path.size() > longestName) return note(run, stream, NameTooLong);

  std::error_code error;
  if (!opened.path.empty() && fs::exists(opened.path, error)) {
    const std::uintmax_t size = fs::file_size(opened.path, error);
    if (error) return note(run, stream, Unreadable);
    charge(run, opened, 0, static_cast<double>(size));
    std::ifstream file(opened.path, std::ios::binary);
    for (std::string line; std::getline(file, line);) {
      if (line.ends_with('\r')) line.pop_back();
      if (opened.lines.empty() && line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
      charge(run, opened, 1, 0);
      opened.lines.push_back(line);
    }
    if (!file.eof()) return note(run, stream, Unreadable);
  }
  run.streams.emplace(stream, std::move(opened));
  return Fine;
}

Count qscClose(Instance& run, Count stream, Site site) {
  if (const DataStream* open = find(run, stream, site)) {
    if (open->changed && !open->path.empty()) {
      if (!run.settings.allowFiles) requireInsideWorkingDirectory(open->path, site);
      if (!save(*open)) note(run, stream, Unwritable);
    }
    run.budget.refund(open->bytes);
    run.streams.erase(stream);
  } else {
    note(run, stream, NotOpenForClose);
  }
  const auto error = run.streamErrors.extract(stream);
  return error.empty() ? Fine : error.mapped();
}

Count qscRead(Instance& run, Count stream, Value* line, Site site) {
  DataStream* open = find(run, stream, site);
  if (open == nullptr) return note(run, stream, NotOpenForRead);
  if (open->position > std::ssize(open->lines)) return PastTheEnd;
  *line = run.strings.add(open->lines[open->position++ - 1]);
  return Fine;
}

Count qscWrite(Instance& run, Count stream, Value line, bool inserts, Site site) {
  DataStream* open = find(run, stream, site);
  if (open == nullptr) return note(run, stream, NotOpenForWrite);
  std::string text = textOf(run, line);
  std::vector<std::string>& lines = open->lines;
  if (inserts) {
    charge(run, *open, 1, static_cast<double>(text.size()));
    open->position = std::min(open->position, std::ssize(lines) + 1);
    lines.insert(lines.begin() + open->position - 1, std::move(text));
  } else {
    const Count added = std::max<Count>(0, open->position - std::ssize(lines));
    const std::size_t replaced = added > 0 ? 0 : lines[open->position - 1].size();
    charge(run, *open, static_cast<double>(added), static_cast<double>(text.size()) - static_cast<double>(replaced));
    lines.resize(lines.size() + added);
    lines[open->position - 1] = std::move(text);
  }
  ++open->position;
  open->changed = true;
  return Fine;
}

Count qscSeek(Instance& run, Count stream, Count position, Site site) {
  DataStream* open = find(run, stream, site);
  if (open == nullptr) return note(run, stream, NotOpenForSeek);
  open->position = std::max<Count>(1, position);
  return Fine;
}

}  // namespace qsc::runtime
