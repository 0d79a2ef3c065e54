#include "runtime/cli/output_file.h"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <utility>

#include "runtime/experiment/errors.h"

namespace qsc::cli {
namespace {

/// `-o /dev/stdout >> log` must append to the log, not replace it.
std::FILE* standardStreamFor(const struct stat& file) {
  for (std::FILE* stream : {stdout, stderr}) {
    struct stat open{};
    if (fstat(fileno(stream), &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) return stream;
  }
  return nullptr;
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_("`" + path + "`") {
  struct stat existing{};
  if (path.empty() || path == "-") {
    name_ = "to standard output";
    stream_ = stdout;
  } else if (stat(path.c_str(), &existing) != 0) {
    if (errno != ENOENT) fail();
    openBeside(path);
  } else if (std::FILE* standard = standardStreamFor(existing)) {
    stream_ = standard;
  } else if (S_ISREG(existing.st_mode)) {
    if (access(path.c_str(), W_OK) != 0) fail();
    openBeside(std::filesystem::canonical(path));
    fchmod(fileno(stream_), existing.st_mode & ACCESSPERMS);
  } else {
    stream_ = std::fopen(path.c_str(), "w");
    if (stream_ == nullptr) fail();
    ownsStream_ = true;
  }
}

void OutputFile::openBeside(const std::filesystem::path& target) {
  target_ = target;
  temporary_ = target.parent_path() / (".qsc-" + std::to_string(std::random_device()()) + ".tmp");
  stream_ = std::fopen(temporary_.c_str(), "wx");
  if (stream_ == nullptr) fail();
  ownsStream_ = true;
}

OutputFile::~OutputFile() {
  if (ownsStream_) std::fclose(stream_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stream_) != text.size()) fail();
}

void OutputFile::flush() {
  if (std::fflush(stream_) != 0) fail();
}

void OutputFile::commit() {
  flush();
  if (std::exchange(ownsStream_, false) && std::fclose(stream_) != 0) fail();
  if (temporary_.empty()) return;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

int OutputFile::terminalWidth() const {
  winsize size{};
  return ioctl(fileno(stream_), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void OutputFile::fail() const {
  const int errorNumber = errno;
  throw experiment::FileError("cannot write " + name_, errorNumber);
}

}  // namespace qsc::cli
