#include "runtime/blocks/warmup.h"

#include <cstring>

namespace qsc::runtime {
namespace {

using abi::AfterWarmup;

std::span<Value> cellsOf(Savevalue& savevalue) { return {&savevalue.value, 1}; }
std::span<Value> cellsOf(Matrix& matrix) { return matrix.cells; }

/// Visits the savevalues and matrices that something adds to.
template <class Visit>
void forEachAddedTo(Instance& run, const Visit& visit) {
  const auto visitAll = [&]<class T>(EntityTable<T>& table, const std::vector<AfterWarmup>& treatments) {
    for (std::size_t slot = 0; slot < treatments.size(); ++slot) {
      const auto visitOne = [&](T& entity) {
        if (entity.known && treatments[slot] != AfterWarmup::Kept)
          visit(T::kind, entity, cellsOf(entity), treatments[slot]);
      };
      if (slot < table.fixed.size()) {
        visitOne(table.fixed[slot]);
      } else {
        for (const auto& entity : table.computed) visitOne(*entity);
      }
    }
  };
  visitAll(run.entities.table<Savevalue>(), run.model.savevaluesAfterWarmup);
  visitAll(run.entities.table<Matrix>(), run.model.matricesAfterWarmup);
}

}  // namespace

Warmup::Warmup(Instance& run) : run_(run) {
  run.clock.warmingUp = true;
  forEachAddedTo(run, [&](EntityKind /*kind*/, const Entity& entity, std::span<Value> cells, AfterWarmup /*what*/) {
    before_[&entity].assign(cells.begin(), cells.end());
  });
}

void Warmup::end() {
  run_.clock.warmingUp = false;
  run_.resetStatistics();

  constexpr std::size_t mostNamed = 20;
  std::string doubted;
  std::size_t count = 0;
  forEachAddedTo(run_, [&](EntityKind kind, const Entity& entity, std::span<Value> cells, AfterWarmup what) {
    std::vector<Value>& before = before_[&entity];
    before.resize(cells.size(), qscInteger(0));
    if (what == AfterWarmup::Restored) {
      std::ranges::copy(before, cells.begin());
    } else if (std::memcmp(before.data(), cells.data(), cells.size_bytes()) != 0 && ++count <= mostNamed) {
      doubted += (doubted.empty() ? "" : ", ") + run_.entities.describe(kind, entity);
    }
  });
  if (count == 0) return;
  if (count > mostNamed) doubted += " and " + std::to_string(count - mostNamed) + " more";
  run_.observer->warn({"kept-after-warmup", 0,
                       "what the warm-up added stays in " + doubted +
                           "\nnote: only what is just added to, and steers no transaction, is put back when it ends"});
}

}  // namespace qsc::runtime
