// Runs Graphviz.

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "compiler/diagram/diagram.h"
#include "compiler/process/process.h"

namespace qsc::diagram {
namespace {

/// Layout takes far more than linear time. Each shape and each arrow is a line.
constexpr std::ptrdiff_t mostLines = 5000;
constexpr std::ptrdiff_t mostLinesLaidOutWithCare = 600;
constexpr unsigned mostSeconds = 60;

process::Result runDot(process::Command command) {
  try {
    return process::run(std::move(command));
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
    throw std::runtime_error(
        "an SVG diagram needs Graphviz's `dot` on the PATH; install Graphviz, or write a .dot file");
  }
}

}  // namespace

std::string toSvg(const std::string& dot) {
  const std::ptrdiff_t lines = std::ranges::count(dot, '\n');
  if (lines > mostLines) {
    throw std::runtime_error(
        fmt::format("the diagram is past the limit of {} shapes and arrows for SVG; write a .dot file", mostLines));
  }
  std::vector<std::string> command{"dot", "-Tsvg"};
  if (lines > mostLinesLaidOutWithCare)
    command.insert(command.end(), {"-Gnslimit=1", "-Gmclimit=0.1", "-Gsplines=line"});
  process::Result result = runDot({.words = std::move(command), .input = dot, .mostSeconds = mostSeconds});
  if (result.exitCode == 0) return std::move(result.output);
  if (result.exitCode == process::bySignal + SIGKILL) {
    throw std::runtime_error(
        fmt::format("Graphviz's `dot` was stopped; its limit is {} seconds, so write a .dot file", mostSeconds));
  }
  const std::string& said = result.errors;
  throw std::runtime_error("Graphviz's `dot` failed" + (said.empty() ? "" : ": " + said.substr(0, said.find('\n'))));
}

}  // namespace qsc::diagram
