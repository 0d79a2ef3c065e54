#pragma once

#include <string>
#include <unordered_set>

#include "runtime/session/simulation.h"
#include "runtime/state/instance.h"

namespace qsc::runtime {

/// Turns a run's moves into the rows of a simulation done by hand. A row is an event with all that follows from it at
/// once, such as the next in line starting service; each phase of an activity has a row of its own.
class HandRun {
 public:
  HandRun(Instance& run, RunListener& listener) : run_(run), listener_(listener) {}

  void begin();
  void finish() { writeRow(); }
  void clockMoved(std::span<Transaction* const> due);
  void blockEntered(const Transaction& transaction, BlockNumber block);
  void activityChanged(std::int32_t activity, bool begins);
  void moveEnded();
  /// Adds to the row. `transaction` is 0 for what no transaction does.
  void say(Count transaction, const std::string& phrase);

 private:
  void takeTurn(Transaction& next);
  void writeRow();
  [[nodiscard]] std::string whatComes(Transaction& transaction) const;
  [[nodiscard]] std::int32_t activityEndedBy(Transaction& agent) const;
  [[nodiscard]] std::vector<Event> eventsAhead() const;
  [[nodiscard]] std::vector<HandRunRow::State> states(const std::vector<Event>& ahead) const;

  Instance& run_;
  RunListener& listener_;
  std::unordered_set<const Transaction*> due_;  ///< Events of this instant that have not yet happened.
  std::string phase_;
  std::string event_;
  Count speaker_ = 0;   ///< The transaction that the row last spoke of.
  Count unspoken_ = 0;  ///< The one whose event the row is, in case it does nothing worth a phrase.
};

}  // namespace qsc::runtime
