#include <iostream>
#include <sstream>

#include "compiler/compare/compare.h"
#include "compiler/diagnostics/render.h"
#include "compiler/diagram/diagram.h"
#include "compiler/driver/check_report.h"
#include "compiler/driver/endings.h"
#include "compiler/driver/explain.h"
#include "compiler/link/files.h"
#include "compiler/process/process.h"
#include "support/unicode.h"

namespace qsc::driver {
namespace {

namespace fs = std::filesystem;

void print(const std::string& text) {
  if (!(std::cout << text << std::flush))
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void writeOutput(const Compilation& compilation, const fs::path& path, const std::string& bytes, bool executable) {
  for (const SourceFile& file : compilation.sources.files()) {
    std::error_code missing;
    if (fs::equivalent(path, file.name, missing))
      throw UsageError("the output would overwrite " + file.name + "; choose another with -o");
  }
  if (path == "-") return print(bytes);
  link::replaceFile(path, bytes, executable);
}

int compile(const Compilation& compilation, const link::Kit& kit) {
  const Options& options = compilation.options;
  fs::path output = options.output;
  if (output.empty()) output = options.model.filename().replace_extension(options.emitLlvm ? ".ll" : "");
  writeOutput(compilation, output, compilation.build(kit), !options.emitLlvm);
  return Done;
}

/// The model takes this process's place, so that signals and the exit code are its own, and no file is left.
[[noreturn]] void run(const Compilation& compilation, const link::Kit& kit) {
  std::vector<std::string> words = compilation.options.runArguments;
  words.insert(words.begin(), "qsc run " + compilation.options.model.string());
  const process::MemoryFile executable(compilation.build(kit));
  holdEndings();
  process::become(executable, std::move(words));
}

int draw(const Compilation& compilation) {
  const fs::path& output = compilation.options.output;
  const std::string extension = unicode::upperCase(output.extension().string());
  if (extension != ".SVG" && extension != ".DOT" && output != "-")
    throw UsageError("-o must name a .svg or a .dot file");
  const std::string dot = diagram::toDot(compilation.model, compilation.sources);
  writeOutput(compilation, output, extension == ".SVG" ? diagram::toSvg(dot) : dot, false);
  return Done;
}

int compareReports(const Compilation& compilation, const link::Kit& kit) {
  const Options& options = compilation.options;
  const process::MemoryFile executable(compilation.build(kit));
  const std::string generator = compilation.originalGenerator() == abi::Generator::H ? "h" : "world";
  std::ostringstream comparison;
  const int exitCode =
      compare::run({&executable, options.report, options.start, options.nth, options.parse.encoding, generator},
                   comparison, std::cerr);
  print(comparison.str());
  return exitCode;
}

int carryOut(std::span<const char* const> arguments) {
  const Options options = parseOptions(arguments);
  if (options.command == Command::Print) {
    print(options.text);
    return Done;
  }

  const Compilation compilation(options);
  if (options.json) {
    print(checkReportAsJson(compilation));
  } else {
    std::cerr << render(compilation.diagnostics, compilation.sources);
  }
  if (!compilation.isSound()) return Failed;

  if (options.explain && (options.command == Command::Run || options.json || options.output == "-")) {
    std::cerr << explain(compilation);
  } else if (options.explain) {
    print(explain(compilation));
  }

  const link::Kit kit(arguments[0]);
  switch (options.command) {
    case Command::Run: run(compilation, kit);
    case Command::Diagram: return draw(compilation);
    case Command::Compare: return compareReports(compilation, kit);
    case Command::Check:
      if (!options.json) print(describe(compilation.prediction));
      return Done;
    default: return compile(compilation, kit);
  }
}

}  // namespace
}  // namespace qsc::driver

int main(int argc, char** argv) {
  using namespace qsc::driver;
  explainEndings();
  try {
    return carryOut({argv, static_cast<std::size_t>(argc)});
  } catch (const UsageError& error) {
    std::cerr << "qsc: error: " << error.what() << "\nRun `qsc --help` for how to use it.\n";
    return WrongUsage;
  } catch (const std::exception& error) {
    std::cerr << "qsc: error: " << error.what() << "\n";
  }
  return Failed;
}
