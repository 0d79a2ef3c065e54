#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/entities/storage.h"
#include "runtime/entities/timetable.h"

namespace qsc::runtime {

/// Given values, read one after another.
class Sequence {
 public:
  Sequence() = default;
  Sequence(const Sequence&) = delete;
  Sequence& operator=(const Sequence&) = delete;
  virtual ~Sequence() = default;

  [[nodiscard]] virtual std::optional<double> next() = 0;
  virtual void rewind() = 0;
};

/// A FUNCTION, a SEQUENCE or a TIMETABLE.
struct Function : Entity {
  static constexpr EntityKind kind = EntityKind::Function;

  Formula formula = nullptr;
  std::unique_ptr<Sequence> sequence;
  std::optional<Timetable> timetable;
  std::vector<Storage*> followers;

  void clear() {
    if (sequence) sequence->rewind();
    if (timetable) timetable->seek(0);
  }
};

struct Variable : Entity {
  static constexpr EntityKind kind = EntityKind::Variable;

  Formula formula = nullptr;
  bool boolean = false;
};

}  // namespace qsc::runtime
