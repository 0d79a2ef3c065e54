// SEQUENCE: given values in place of random ones.

#include "runtime/data/csv_column.h"
#include "runtime/engine/instance.h"

namespace qsc::runtime {
namespace {

class ListedSequence final : public Sequence {
 public:
  explicit ListedSequence(std::span<const double> values) : values_(values) {}

  std::optional<double> next() override {
    return used_ < values_.size() ? std::optional(values_[used_++]) : std::nullopt;
  }
  void rewind() override { used_ = 0; }

 private:
  std::span<const double> values_;
  std::size_t used_ = 0;
};

class FileSequence final : public Sequence {
 public:
  FileSequence(data::ModelFiles& files, std::string path, std::string header, Site site)
      : files_(files), path_(std::move(path)), header_(std::move(header)), site_(site) {
    open();
  }

  std::optional<double> next() override {
    return reportingErrors([&] { return column_->next(); });
  }
  void rewind() override { open(); }

 private:
  void open() {
    reportingErrors([&] { column_.emplace(files_, path_, header_); });
  }

  template <class Action>
  std::invoke_result_t<Action> reportingErrors(const Action& action) const {
    try {
      return action();
    } catch (const data::CsvError& error) {
      throw RunError{site_, error.what(), error.unreadable()};
    }
  }

  data::ModelFiles& files_;
  std::string path_;
  std::string header_;
  Site site_;
  std::optional<data::CsvColumn> column_;
};

}  // namespace

void qscDefineSequence(Entity& function, const double* values, Count count) {
  as<Function>(function).sequence =
      std::make_unique<ListedSequence>(std::span(values, static_cast<std::size_t>(count)));
}

void qscDefineFileSequence(Instance& run, Entity& function, Value file, Value column, Site site) {
  as<Function>(function).sequence =
      std::make_unique<FileSequence>(run.observer.files(), run.strings.text(file), run.strings.text(column), site);
}

void qscBeginInterval(Instance& run) {
  run.inInterval = true;
  run.sequenceRanOut = false;
}

bool qscEndInterval(Instance& run) {
  run.inInterval = false;
  return !run.sequenceRanOut;
}

}  // namespace qsc::runtime
