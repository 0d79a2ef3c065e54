#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Every yardstick is run as `PROGRAM MODEL COUNT SEED`. The first number that it prints is its answer. The rest are
/// printed so that it must keep the statistics that a report needs.
struct Arguments {
  Arguments(int argc, char** argv) {
    if (argc != 4) refuse();
    model = argv[1];
    count = std::atol(argv[2]);
    seed = std::atol(argv[3]);
  }

  [[noreturn]] static void refuse() {
    std::fputs("usage: PROGRAM MODEL COUNT SEED, for a model that the program has\n", stderr);
    std::exit(2);
  }

  std::string_view model;
  long count = 0;  ///< Of customers, events or days.
  std::uint64_t seed = 0;
};
