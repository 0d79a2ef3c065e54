#pragma once

#include <list>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "runtime/entities/entity.h"
#include "runtime/entities/level.h"

namespace qsc::runtime {

struct UserChain : Entity {
  static constexpr EntityKind kind = EntityKind::UserChain;

  Chain members;
  Level level;
  bool linkIndicator = false;

  void resetStatistics(Time now) { level.restart(now); }
  void clear() {
    members.clear();
    level = {};
    linkIndicator = false;
  }
};

struct TransactionGroup : Entity {
  static constexpr EntityKind kind = EntityKind::TransactionGroup;

  std::list<Transaction*> members;  ///< In the order in which they joined.

  void clear() { members.clear(); }
};

struct NumericGroup : Entity {
  static constexpr EntityKind kind = EntityKind::NumericGroup;

  std::unordered_set<double> members;

  void clear() { members.clear(); }
};

/// What a transaction has beyond its fixed slots.
struct Extras {
  struct Membership {
    TransactionGroup* group = nullptr;
    std::list<Transaction*>::iterator place;
  };

  static constexpr double parameterBytes = 48;

  std::unordered_map<Count, Value> parameters;
  std::vector<QueueStay> stays;
  std::vector<Membership> memberships;
};

}  // namespace qsc::runtime
