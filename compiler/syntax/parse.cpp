#include "compiler/syntax/parse.h"

#include "compiler/syntax/dialect.h"
#include "compiler/syntax/h_reader.h"
#include "compiler/syntax/session.h"
#include "compiler/syntax/world_reader.h"

namespace qsc::syntax {

Program parse(const source::FileSystem& files, const std::filesystem::path& model, const ParseOptions& options,
              SourceSet& sources, Diagnostics& diagnostics) {
  source::Loader loader(files, options.read, sources, diagnostics);
  const SourceFile* file = loader.loadModel(model);
  if (file == nullptr) return {.abandoned = true};

  Session session(loader, diagnostics);
  Program program{options.dialect ? *options.dialect : dialectOf(*file, diagnostics)};
  if (program.dialect == Dialect::World) {
    world::readModel(*file, session, program);
  } else {
    h::readModel(*file, session, program);
  }
  if (session.abandoned()) return {.dialect = program.dialect, .abandoned = true};
  return program;
}

std::optional<Line> parseCommand(std::string_view text, Range range, Diagnostics& diagnostics) {
  return world::readCommand({text, [range](std::size_t /*begin*/, std::size_t /*end*/) { return range; }}, diagnostics);
}

}  // namespace qsc::syntax
