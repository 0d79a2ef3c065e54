#pragma once

#include <cerrno>
#include <map>
#include <system_error>

#include "runtime/data/disk.h"

namespace qsc::testing {

/// Files in memory, which can only be read.
class MemoryDisk final : public data::Disk {
 public:
  void put(const std::string& name, std::string_view bytes) { files_[name] = std::make_shared<std::string>(bytes); }

  std::string admit(const std::string& path, data::Access /*access*/) override { return path; }
  data::FileKind kindOf(const std::string& name) override {
    return files_.contains(name) ? data::FileKind::Regular : data::FileKind::Missing;
  }
  std::unique_ptr<data::Input> open(const std::string& name) override {
    if (!files_.contains(name)) throw std::system_error(ENOENT, std::generic_category(), name);
    return data::inputOf(files_.at(name));
  }
  std::unique_ptr<data::Output> create(const std::string& name) override {
    throw std::system_error(EROFS, std::generic_category(), name);
  }
  void requireWritable(const std::string& /*name*/) override {}
  std::string fingerprint(const std::string& name) override { return files_.contains(name) ? *files_.at(name) : ""; }

 private:
  std::map<std::string, std::shared_ptr<const std::string>> files_;
};

}  // namespace qsc::testing
