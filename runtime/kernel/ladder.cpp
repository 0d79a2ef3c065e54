#include "runtime/kernel/ladder.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qsc::runtime {
namespace {

/// So few events are cheapest to keep sorted by insertion.
constexpr std::size_t smallBottom = 48;
/// So many can still be sorted within the cache.
constexpr std::size_t largeBucket = 4096;
constexpr std::size_t eventsPerBucket = 8;
constexpr std::size_t mostBuckets = 8192;
/// Sorting by insertion may cost this many moves for each event before another method takes over.
constexpr std::size_t movesPerEvent = 8;

bool earlier(const Event& left, const Event& right) { return left.time() < right.time(); }

}  // namespace

const std::array<Event, Ladder::padding> Ladder::noEvents = [] {
  std::array<Event, padding> sentinels{};
  sentinels.fill(Event::sentinel());
  return sentinels;
}();

Ladder::Chunk* Ladder::lastChunk(Bucket bucket) {
  if (bucket == nullptr) return nullptr;
  auto* lastEvent = reinterpret_cast<std::byte*>(bucket - 1);
  return reinterpret_cast<Chunk*>(lastEvent - reinterpret_cast<std::uintptr_t>(lastEvent) % chunkSize);
}

std::size_t Ladder::sizeOf(Bucket bucket) {
  const Chunk* chunk = lastChunk(bucket);
  return chunk == nullptr ? 0 : chunk->eventsBefore + (bucket - chunk->events.data());
}

/// From the last chunk to the first. `visit` may free the chunk.
template <class Visit>
void Ladder::forEachChunk(Bucket bucket, const Visit& visit) {
  for (Chunk* chunk = lastChunk(bucket); chunk != nullptr;) {
    Chunk* previous = chunk->previous;
    visit(*chunk, std::span(chunk->events.data(), bucket));
    chunk = previous;
    if (chunk != nullptr) bucket = chunk->events.data() + chunk->events.size();
  }
}

void Ladder::extend(Bucket& bucket) {
  auto* chunk = static_cast<Chunk*>(chunks_.take());
  chunk->previous = lastChunk(bucket);
  chunk->eventsBefore = sizeOf(bucket);
  bucket = chunk->events.data();
}

/// Keeps the first events, and makes the first of them the leader.
void Ladder::resizeBottom(std::size_t events) {
  if (bottom_.size() < events + padding) {
    const std::size_t size = events + events / 2 + 2 * padding;
    budget_.charge(static_cast<double>((size - bottom_.size()) * sizeof(Event)));
    bottom_.reserve(size);
    bottom_.resize(size);
  }
  std::copy(noEvents.begin(), noEvents.end(), bottom_.data() + events);
  next_ = bottom_.data();
  bottomEnd_ = events;
}

void Ladder::insertAtBottom(Event event) {
  if (bottom_.empty()) resizeBottom(0);
  if (bottomEnd_ + padding == bottom_.size()) {
    const std::size_t left =
        std::copy(next_, std::as_const(bottom_).data() + bottomEnd_, bottom_.data()) - bottom_.data();
    resizeBottom(left + left / 4 + 1);
    resizeBottom(left);
  }

  Event* const end = bottom_.data() + bottomEnd_;
  Event* place = end;
  for (; place != next_ && event.time() < place[-1].time(); --place) *place = place[-1];
  *place = event;
  bottom_[bottomEnd_++ + padding] = Event::sentinel();

  shifted_ += end - place;
  const std::span<const Event> left(next_, end + 1);
  if (left.size() <= smallBottom || shifted_ <= movesPerEvent * left.size()) return;
  if (Rung* rung = addRung(left.front().time(), left.back().time(), left.size())) {
    for (const Event& each : left) append(rung->bucketAt(rung->positionOf(each.time())), each);
    resizeBottom(0);
  }
  shifted_ = 0;
}

/// Returns null if the times are too close to be told apart.
Ladder::Rung* Ladder::addRung(Time earliest, Time latest, std::size_t events) {
  const std::size_t last = std::min(events / eventsPerBucket, mostBuckets);
  const double scale = static_cast<double>(last) / (latest - earliest);
  if (!std::isfinite(scale)) return nullptr;
  return &rungs_.emplace_back(Rung{earliest, scale, 0, static_cast<double>(last), std::vector<Bucket>(last + 1)});
}

void Ladder::fillBottom() {
  while (next_->time() == never && !rungs_.empty()) {
    Rung& rung = rungs_.back();
    Bucket bucket = std::exchange(rung.bucketAt(rung.unopened), nullptr);
    const bool endless = ++rung.unopened > rung.last;
    if (endless) rungs_.pop_back();
    if (bucket != nullptr) open(bucket, endless);
  }
}

void Ladder::open(Bucket bucket, bool endless) {
  const std::size_t size = sizeOf(bucket);
  Time earliest = never;
  Time latest = 0;
  forEachChunk(bucket, [&](Chunk& /*chunk*/, std::span<Event> events) {
    for (const Event& event : events) {
      earliest = std::min(earliest, event.time());
      latest = std::max(latest, event.time());
    }
  });

  // After an endless bucket every new event would land in the bottom, so that one is spread much sooner.
  if (Rung* rung = size > (endless ? smallBottom : largeBucket) ? addRung(earliest, latest, size) : nullptr) {
    std::vector<std::pair<Chunk*, std::span<Event>>> parts;
    forEachChunk(bucket, [&](Chunk& chunk, std::span<Event> events) { parts.emplace_back(&chunk, events); });
    std::ranges::reverse(parts);
    for (const auto& [chunk, events] : parts) {
      for (const Event& event : events) append(rung->bucketAt(rung->positionOf(event.time())), event);
      chunks_.give(chunk);
    }
    return;
  }

  resizeBottom(size);
  shifted_ = 0;
  const bool sorted = earliest == latest;
  if (!sorted && unsorted_.size() < size) unsorted_.resize(size);
  Event* const gathered = sorted ? bottom_.data() : unsorted_.data();
  forEachChunk(bucket, [&](Chunk& chunk, std::span<Event> events) {
    std::ranges::copy(events, gathered + chunk.eventsBefore);
    chunks_.give(&chunk);
  });
  if (!sorted) sortIntoBottom(earliest, latest);
  for (std::size_t index = 0; index < lookAhead; ++index) __builtin_prefetch(next_[index].transaction(), 1);
}

/// A counting sort into bins that hold less than one event on average leaves little for insertion to do.
void Ladder::sortIntoBottom(Time earliest, Time latest) {
  const std::span<const Event> events(unsorted_.data(), bottomEnd_);
  const std::span<Event> sorted(bottom_.data(), bottomEnd_);
  const std::size_t bins = 2 * events.size();
  double scale = static_cast<double>(bins) / (latest - earliest);
  if (!std::isfinite(scale)) scale = 0;
  const auto binOf = [&](const Event& event) { return static_cast<Count>((event.time() - earliest) * scale); };

  binStarts_.assign(bins + 1, 0);
  for (const Event& event : events) ++binStarts_[binOf(event)];
  std::uint32_t total = 0;
  for (std::uint32_t& start : binStarts_) total += std::exchange(start, total);
  for (const Event& event : events) sorted[binStarts_[binOf(event)]++] = event;

  std::size_t moves = 0;
  for (std::size_t index = 1; index < sorted.size(); ++index) {
    if (!earlier(sorted[index], sorted[index - 1])) continue;
    const Event event = sorted[index];
    std::size_t place = index;
    for (; place > 0 && earlier(event, sorted[place - 1]); --place) sorted[place] = sorted[place - 1];
    sorted[place] = event;
    moves += index - place;
    if (moves > movesPerEvent * sorted.size()) return std::stable_sort(sorted.begin(), sorted.end(), earlier);
  }
}

std::vector<Event> Ladder::events() const {
  std::vector<Event> found;
  found.reserve(size_);
  for (const Event* event = next_; event->time() != never; ++event) found.push_back(*event);
  for (const Rung& rung : rungs_) {
    for (Bucket bucket : rung.buckets) {
      const std::size_t start = found.size();
      found.resize(start + sizeOf(bucket));
      forEachChunk(bucket, [&](Chunk& chunk, std::span<Event> events) {
        std::ranges::copy(events, found.data() + start + chunk.eventsBefore);
      });
    }
  }
  std::erase_if(found, [](const Event& event) { return event.cancelled(); });
  std::stable_sort(found.begin(), found.end(), earlier);
  return found;
}

void Ladder::clear() {
  for (const Rung& rung : rungs_) {
    for (Bucket bucket : rung.buckets) {
      forEachChunk(bucket, [&](Chunk& chunk, std::span<Event> /*events*/) { chunks_.give(&chunk); });
    }
  }
  rungs_.clear();
  if (!bottom_.empty()) resizeBottom(0);
  size_ = 0;
  shifted_ = 0;
}

}  // namespace qsc::runtime
