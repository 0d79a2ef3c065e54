#pragma once

#include <functional>
#include <queue>
#include <random>
#include <vector>

// The event list and the variates of a program that keeps to the standard library.

struct Event {
  double time;
  long what;
  bool operator>(const Event& other) const { return time > other.time; }
};
using EventList = std::priority_queue<Event, std::vector<Event>, std::greater<>>;

inline std::mt19937_64 engine;

inline double exponentialAtRate(double rate) { return std::exponential_distribution<>(rate)(engine); }
inline double exponential(double mean) { return exponentialAtRate(1 / mean); }
inline double uniform(double low, double high) { return std::uniform_real_distribution<>(low, high)(engine); }
