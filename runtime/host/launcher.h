#pragma once

#include <functional>

#include "runtime/experiment/plan.h"

/// What MPI and Slurm tell a process through its environment.
namespace qsc::host {

/// Like std::getenv.
using Environment = std::function<const char*(const char*)>;

struct Launch {
  experiment::Shard shard;
  std::int64_t tasksIdle = 0;  ///< Slurm was asked for them and no srun started them, so the shard is the whole.
};

/// This process's rank under mpirun or srun, its task in a Slurm array, or both crossed.
/// Throws UsageError if nothing launched it, or the array's indices are not evenly spaced.
[[nodiscard]] Launch launchOf(const Environment& environment);

/// The cores that this process may use, but no more than its share where MPI has put several on one machine.
[[nodiscard]] int availableCores(const Environment& environment);

}  // namespace qsc::host
