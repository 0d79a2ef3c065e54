#include "compiler/syntax/parse.h"

#include "compiler/source/loader.h"
#include "compiler/syntax/h_fields.h"
#include "compiler/syntax/h_reader.h"
#include "compiler/syntax/session.h"
#include "compiler/syntax/world_reader.h"

namespace qsc::syntax {

Program parseFile(const std::filesystem::path& path, const ParseOptions& options, SourceSet& sources,
                  Diagnostics& diagnostics) {
  return parseText(path.string(), source::readBytes(path), options, sources, diagnostics);
}

Program parseText(std::string name, std::string bytes, const ParseOptions& options, SourceSet& sources,
                  Diagnostics& diagnostics) {
  source::Loader loader(options.encoding, sources, diagnostics);
  // Moving the bytes here frees them before parsing starts.
  const SourceFile* file = loader.loadModel(std::move(name), std::string(std::move(bytes)));
  if (file == nullptr) return {.abandoned = true};

  Session session(loader, diagnostics, options.confineIncludes);
  Program program{options.dialect ? *options.dialect : (h::hasEndStatement(file->text) ? Dialect::H : Dialect::World)};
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
