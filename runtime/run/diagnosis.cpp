#include "runtime/run/diagnosis.h"

#include <fmt/format.h>

#include "runtime/run/collect.h"

namespace qsc::runtime {
namespace {

std::string_view lineOf(std::string_view text, int line) {
  for (; line > 1; --line) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  return text.substr(0, text.find('\n'));
}

std::string excerpt(const abi::FileDescription& file, const abi::SiteDescription& site) {
  constexpr std::size_t longest = 400;
  const std::string_view line = lineOf(file.text, site.line);
  if (line.size() > longest) return {};
  std::string margin;
  for (const char byte : line) {
    if (std::ssize(margin) + 1 >= site.column) break;
    if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) margin += byte == '\t' ? '\t' : ' ';
  }
  return fmt::format("{:5} | {}\n      | {}^\n", site.line, line, margin);
}

std::string waitersAt(const Chain& chain) {
  const Count others = chain.size() - 1;
  return fmt::format("transaction {}{}", chain.front()->number,
                     others > 0 ? fmt::format(" and {} more wait", others) : " waits");
}

/// The block that the most transactions are trying to enter, and how many they are.
std::pair<BlockNumber, Count> mostAwaitedBlock(Instance& run) {
  std::vector<Count> waiting(run.entries.size());
  run.forEachTransaction([&](const Transaction& transaction) {
    if (!transaction.is(Transaction::Agent) && transaction.next <= qscTraits.blocks) ++waiting[transaction.next];
  });
  const auto most = std::ranges::max_element(waiting);
  return {static_cast<BlockNumber>(most - waiting.begin()), *most};
}

}  // namespace

RunError diagnoseStandstill(Instance& run) {
  constexpr std::size_t mostNotes = 12;
  std::vector<std::string> notes;
  for (const Facility* facility : inOrder<Facility>(run)) {
    const Chain& chain = facility->delay.empty() ? facility->pending : facility->delay;
    if (chain.empty()) continue;
    const std::string state =
        facility->owner != nullptr ? fmt::format("transaction {} holds", facility->owner->number) : "is unavailable";
    notes.push_back(
        fmt::format("{} for {}, which {}", waitersAt(chain), run.describe(Facility::kind, *facility), state));
  }
  for (const Storage* storage : inOrder<Storage>(run)) {
    if (storage->delay.empty()) continue;
    notes.push_back(fmt::format("{} for {}, which has {} of {} units in use{}", waitersAt(storage->delay),
                                run.describe(Storage::kind, *storage), storage->used.content(), storage->capacity,
                                storage->usable() ? "" : " and is unavailable"));
  }
  for (const UserChain* chain : inOrder<UserChain>(run)) {
    if (chain->members.empty()) continue;
    notes.push_back(fmt::format("{} on {}", waitersAt(chain->members), run.describe(UserChain::kind, *chain)));
  }
  std::map<BlockNumber, Count> held;
  for (const auto& [key, batch] : run.batches) held[key.block] += batch.members.size();
  run.forEachTransaction([&](const Transaction& transaction) {
    if (transaction.where == Where::Blocked && !transaction.is(Transaction::Agent)) ++held[transaction.next];
  });
  for (const auto& [block, count] : held) {
    notes.push_back(fmt::format("{} held at the {} on line {}",
                                count == 1 ? "1 transaction is" : fmt::format("{} transactions are", count),
                                run.model.blocks[block - 1].type, run.model.sites[block].line));
  }

  std::string text = "nothing is left to happen";
  if (run.watchdog.idleSteps > 0 && !run.processes.empty())
    notes.insert(notes.begin(), "only timetables and failures go on; no block is being entered");
  if (run.terminationCount < uncounted / 2)
    text += fmt::format(", but {} of START's count is not used up", run.terminationCount);
  for (std::size_t index = 0; index < std::min(notes.size(), mostNotes); ++index) text += "\nnote: " + notes[index];
  if (notes.size() > mostNotes)
    text += fmt::format("\nnote: and others wait in {} more places", notes.size() - mostNotes);
  run.active = nullptr;
  return {0, text};
}

RunError diagnoseMemory(Instance& run, bool ownLimit) {
  constexpr Count crowd = 1000;
  std::string text = ownLimit
                         ? fmt::format("the run needs more than its {:g} MB of memory; --max-memory raises the limit",
                                       static_cast<double>(run.settings.maxMemory) / (1U << 20U))
                         : "the system has no more memory for the run";
  const Queue* longest = nullptr;
  run.table<Queue>().forEach([&](const Queue& queue) {
    if (longest == nullptr || queue.level.content() > longest->level.content()) longest = &queue;
  });
  if (longest != nullptr && longest->level.content() >= crowd) {
    text += fmt::format("\nnote: {} has grown to {}", run.describe(Queue::kind, *longest), longest->level.content());
  }
  const auto [block, waiting] = mostAwaitedBlock(run);
  if (waiting < crowd) return {0, text};
  return {block, text + fmt::format("\nnote: {} transactions wait to enter this block", waiting)};
}

std::string errorMessage(Instance& run, const RunError& error, Site command, bool hasRun) {
  const Transaction* moving = run.active != nullptr && !run.active->is(Transaction::Agent) ? run.active : nullptr;
  Site site = error.site;
  if (site == 0) site = moving != nullptr && moving->current != 0 ? moving->current : command;
  const abi::SiteDescription& place = run.model.sites[site];
  const abi::FileDescription& file = run.model.files[place.file];

  std::string text = error.text;
  if (text.starts_with('@')) text.replace(0, 1, place.text.empty() ? "this expression" : "`" + place.text + "`");
  const std::size_t notes = std::min(text.find("\nnote: "), text.size());
  std::string when;
  if (hasRun) {
    when = fmt::format(" (at time {:.10g}{})", run.now,
                       moving != nullptr ? fmt::format(", transaction {}", moving->number) : "");
  }
  return fmt::format("{}:{}:{}: error: {}{}\n{}{}", file.name, place.line, place.column, text.substr(0, notes), when,
                     excerpt(file, place), notes < text.size() ? text.substr(notes + 1) + "\n" : "");
}

}  // namespace qsc::runtime
