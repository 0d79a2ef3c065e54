#include "compiler/link/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <system_error>

namespace qsc::link {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failTo(const char* verb, const fs::path& path, int code = errno) {
  throw std::system_error(code, std::generic_category(), std::string("cannot ") + verb + " " + path.string());
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& parent) {
  sigset_t endings;
  sigemptyset(&endings);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&endings, signal);
  pthread_sigmask(SIG_BLOCK, &endings, &signalsBefore_);

  std::string pattern = parent / ".qsc-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    const int code = errno;
    pthread_sigmask(SIG_SETMASK, &signalsBefore_, nullptr);
    failTo("write in", parent, code);
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  pthread_sigmask(SIG_SETMASK, &signalsBefore_, nullptr);
}

std::string readFile(const fs::path& path) {
  std::string bytes(fs::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) failTo("read", path);
  return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes, bool executable) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, executable ? 0777 : 0666);
  if (file < 0) failTo("write", path);
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0) {
      const int code = errno;
      close(file);
      failTo("write", path, code);
    }
    bytes.remove_prefix(written);
  }
  if (close(file) != 0) failTo("write", path);
}

void replaceFile(const fs::path& path, std::string_view bytes, bool executable) {
  std::error_code missing;
  const fs::file_status status = fs::status(path, missing);
  if (fs::exists(status) && !fs::is_regular_file(status)) return writeFile(path, bytes);
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const ScratchFolder scratch(target.parent_path());
    writeFile(scratch.path() / "draft", bytes, executable);
    fs::rename(scratch.path() / "draft", target);
  } catch (const std::system_error& error) {
    failTo("write", path, error.code().value());
  }
}

}  // namespace qsc::link
