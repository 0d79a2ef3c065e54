// GPSS/H's input and output: FILEDEF, PUTPIC and GETLIST.

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <variant>

#include "runtime/plus/plus.h"

namespace qsc::runtime {

using abi::ListOutcome;
using abi::Routine;

class Lists {
 public:
  explicit Lists(Instance& run) : run_(run) {}

  void define(const std::string& name, std::string path) {
    reading_ = nullptr;
    files_[name] = {.path = std::move(path)};
  }

  void add(Value value, Site site) {
    if (value.isString()) {
      values_.emplace_back(run_.strings.text(value));
    } else {
      values_.emplace_back(qscNumber(run_, value, site) + 0.0);
    }
  }

  /// `parts` has a text, a width and a number of decimals for each part of the picture.
  void put(const std::string& name, std::span<const Value> parts, Site site) {
    const std::vector<Item> values = std::exchange(values_, {});
    if (values.size() >= parts.size() / 3)
      failWith(site, "the picture has too few fields for % values", static_cast<double>(values.size()));
    std::string text;
    for (std::size_t part = 0; part < parts.size() / 3; ++part) {
      const auto count = [&](std::size_t index) {
        return static_cast<std::size_t>(qscNumber(run_, parts[3 * part + index], site));
      };
      text += run_.strings.text(parts[3 * part]);
      text += part < values.size() ? filled(values[part], count(1), count(2)) : unfilled(count(1), count(2));
    }
    if (name.empty()) {
      run_.observer.print(text);
    } else {
      write(fileNamed(name), text, site);
    }
  }

  void beginList(const std::string& name, bool mayEnd, bool mayFail, Site site) {
    reading_ = name.empty() ? nullptr : &fileNamed(name);
    mayEnd_ = mayEnd;
    mayFail_ = mayFail;
    line_ = {};
    if (reading_ == nullptr || reading_->input.is_open()) return;
    reading_->input.open(reading_->path, std::ios::binary);
    if (!reading_->input) fail(site, "GETLIST cannot open `" + reading_->path + "`");
  }

  void readItem(bool asText, Site site) {
    std::string word;
    outcome_ = nextWord(word) ? ListOutcome::Read : ListOutcome::End;
    if (outcome_ == ListOutcome::End) {
      if (!mayEnd_)
        fail(site, source() + " ends before GETLIST has a value for this; END= names a label to go to then");
      return;
    }
    if (asText) {
      item_ = run_.strings.add(std::move(word));
      return;
    }
    double number = 0;
    const char* end = word.data() + word.size();
    const std::from_chars_result read = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, number);
    if (read.ec == std::errc{} && read.ptr == end && std::isfinite(number)) {
      item_ = Value(number);
      return;
    }
    outcome_ = ListOutcome::Error;
    if (!mayFail_) fail(site, fmt::format("{} has `{:.40}` where GETLIST needs a number", source(), word));
  }

  [[nodiscard]] ListOutcome outcome() const { return outcome_; }
  [[nodiscard]] Value item() const { return item_; }

 private:
  using Item = std::variant<double, std::string>;
  struct File {
    std::string path;
    std::ifstream input;
    std::ofstream output;
    Count linesRead = 0;
  };

  static std::string filled(const Item& item, std::size_t width, std::size_t decimals) {
    if (const auto* text = std::get_if<std::string>(&item)) return fmt::format("{:<{}}", *text, width);
    return fmt::format("{:>{}.{}f}", std::get<double>(item), width, decimals);
  }

  static std::string unfilled(std::size_t width, std::size_t decimals) {
    std::string stars(width, '*');
    if (decimals > 0) stars[width - decimals - 1] = '.';
    return stars;
  }

  File& fileNamed(const std::string& name) { return files_.try_emplace(name, File{.path = name}).first->second; }

  void write(File& file, const std::string& text, Site site) {
    if (!file.output.is_open()) {
      if (!run_.settings.allowFiles) requireInsideWorkingDirectory(file.path, site);
      for (const auto& [name, other] : files_) {
        std::error_code error;
        if (other.input.is_open() && std::filesystem::equivalent(other.path, file.path, error))
          fail(site, "PUTPIC would overwrite `" + file.path + "`, which GETLIST is reading");
      }
      file.output.open(file.path, std::ios::binary);
    }
    if (!(file.output << text << std::flush)) throw RunError{site, "cannot write `" + file.path + "`", true};
  }

  bool nextWord(std::string& word) {
    while (!(line_ >> word)) {
      std::string text;
      if (!std::getline(reading_ != nullptr ? reading_->input : std::cin, text)) return false;
      if (reading_ != nullptr && ++reading_->linesRead == 1 && text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
      line_ = std::istringstream(text);
    }
    return true;
  }

  [[nodiscard]] std::string source() const {
    if (reading_ == nullptr) return "the standard input";
    if (outcome_ == ListOutcome::End) return "`" + reading_->path + "`";
    return fmt::format("line {} of `{}`", reading_->linesRead, reading_->path);
  }

  Instance& run_;
  std::map<std::string, File> files_;
  std::vector<Item> values_;
  File* reading_ = nullptr;  ///< Null for the standard input.
  std::istringstream line_;
  bool mayEnd_ = false;
  bool mayFail_ = false;
  ListOutcome outcome_ = ListOutcome::Read;
  Value item_;
};

Value callListRoutine(Instance& run, Routine routine, std::span<const Value> arguments, Site site) {
  if (!run.lists) run.lists = std::make_shared<Lists>(run);
  Lists& lists = *run.lists;
  const auto text = [&](std::size_t index) { return textOf(run, arguments[index]); };
  const auto isSet = [&](std::size_t index) { return qscNumber(run, arguments[index], site) != 0; };
  switch (routine) {
    case Routine::DefineFile: lists.define(text(0), text(1)); break;
    case Routine::PutValue: lists.add(arguments[0], site); break;
    case Routine::PutPicture: lists.put(text(0), arguments.subspan(1), site); break;
    case Routine::BeginList: lists.beginList(text(0), isSet(1), isSet(2), site); break;
    case Routine::ReadItem: lists.readItem(isSet(0), site); break;
    case Routine::ListOutcome: return Value(static_cast<int>(lists.outcome()));
    default: return lists.item();
  }
  return {};
}

}  // namespace qsc::runtime
