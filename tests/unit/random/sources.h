#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "runtime/random/distributions.h"
#include "runtime/random/native.h"
#include "runtime/random/world.h"

namespace qsc::random {

class NativeSource final : public Source {
 public:
  explicit NativeSource(uint64_t seed) : stream_({seed, 0, 0, 0}, VectorWidth::Portable) {}

  double uniform() override {
    const size_t next = drawn++ % batch_.size();
    if (next == 0) stream_.fillUniform(batch_);
    return batch_[next];
  }

  size_t drawn = 0;

 private:
  NativeStream stream_;
  std::array<double, 256> batch_{};
};

class WorldSource final : public Source {
 public:
  explicit WorldSource(uint32_t seed) : stream_(seed) {}

  double uniform() override {
    const double u = stream_.fraction();
    return u > 0 ? u : uniform();
  }

 private:
  WorldStream stream_;
};

/// Gives the values listed, and throws when asked for more.
class ListedSource final : public Source {
 public:
  explicit ListedSource(std::vector<double> values) : values_(std::move(values)) {}

  double uniform() override { return values_.at(next_++); }
  bool usedUp() const { return next_ == values_.size(); }

 private:
  std::vector<double> values_;
  size_t next_ = 0;
};

}  // namespace qsc::random
