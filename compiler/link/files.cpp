#include "compiler/link/files.h"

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

}  // namespace qsc::link
