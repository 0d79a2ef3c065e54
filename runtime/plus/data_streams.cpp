// Data streams: files as numbered lines, held in memory from OPEN to CLOSE.

#include <filesystem>

#include "runtime/data/line_reader.h"
#include "runtime/engine/watchdog.h"
#include "runtime/plus/plus.h"
#include "support/output_file.h"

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
  const auto found = streamsOf(run).open.find(number);
  return found == streamsOf(run).open.end() ? nullptr : &found->second;
}

/// A stream remembers its first error until it is closed.
Count note(Instance& run, Count number, Code code) {
  streamsOf(run).errors.emplace(number, code);
  return code;
}

void charge(Instance& run, DataStream& stream, double lines, double bytes) {
  const double total = lines * sizeof(std::string) + bytes;
  run.budget.charge(total);
  stream.bytes += total;
}

void load(Instance& run, DataStream& stream) {
  data::LineReader reader(stream.path);
  while (std::optional<std::string> line = reader.next([&] { run.observer.poll(); })) {
    charge(run, stream, 1, static_cast<double>(line->size()));
    stream.lines.push_back(std::move(*line));
  }
}

/// A path that cannot be opened is the model's to deal with, by its code. A write that fails later ends the run.
bool save(Instance& run, const DataStream& stream, Site site) {
  std::optional<OutputFile> file;
  try {
    file.emplace(asFileName(stream.path));
    for (const std::string& line : stream.lines) file->write(line + "\r\n");
    file->commit();
    return true;
  } catch (const std::system_error& error) {
    if (file) throw RunError{site, error.what(), true};
    run.observer.warn({"unwritable-file", site, error.what()});
    return false;
  }
}

}  // namespace

void requireInsideWorkingDirectory(const std::string& path, Site site) {
  std::error_code error;
  const fs::path here = fs::current_path(error);
  const fs::path relative = fs::weakly_canonical(here / path, error).lexically_relative(here);
  if (!error && !relative.empty() && *relative.begin() != "..") return;
  throw RunError{site, "the model would write `" + path + "`, outside the working directory; --allow-files lets it"};
}

void finishStreams(Instance& run) {
  if (!run.streams) return;
  for (const auto& [number, stream] : streamsOf(run).open) {
    if (stream.changed && !stream.path.empty())
      run.observer.warn(
          {"unwritten-file", 0, "`" + stream.path + "` was not written, since no CLOSE came after the last WRITE"});
  }
}

Count qscOpen(Instance& run, Count stream, Value name, Site site) {
  constexpr std::size_t longestName = 4096;
  if (find(run, stream, site) != nullptr) return Fine;
  DataStream opened{textOf(run, name)};
  if (opened.path.size() > longestName) return note(run, stream, NameTooLong);

  std::error_code error;
  if (!opened.path.empty() && fs::exists(opened.path, error)) {
    if (!fs::is_regular_file(opened.path, error)) return note(run, stream, Unreadable);
    try {
      load(run, opened);
    } catch (const data::TextError& wrong) {
      fail(site, wrong.what());
    } catch (const std::system_error& failure) {
      run.observer.warn({"unreadable-file", site, failure.what()});
      run.budget.refund(opened.bytes);
      return note(run, stream, Unreadable);
    }
  }
  streamsOf(run).open.emplace(stream, std::move(opened));
  return Fine;
}

Count qscClose(Instance& run, Count stream, Site site) {
  if (const DataStream* open = find(run, stream, site)) {
    if (open->changed && !open->path.empty()) {
      run.observer.aboutToWrite(open->path, site);
      if (!save(run, *open, site)) note(run, stream, Unwritable);
    }
    run.budget.refund(open->bytes);
    streamsOf(run).open.erase(stream);
  } else {
    note(run, stream, NotOpenForClose);
  }
  const auto error = streamsOf(run).errors.extract(stream);
  return error.empty() ? Fine : error.mapped();
}

Count qscRead(Instance& run, Count stream, Value* line, Site site) {
  DataStream* open = find(run, stream, site);
  if (open == nullptr) return note(run, stream, NotOpenForRead);
  if (open->position > std::ssize(open->lines)) return PastTheEnd;
  if (run.strings.worthCollecting()) collectStrings(run);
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
