#include "compiler/syntax/parse.h"

#include "compiler/syntax/dialect.h"
#include "compiler/syntax/h_reader.h"
#include "compiler/syntax/session.h"
#include "compiler/syntax/world_reader.h"

namespace qsc::syntax {

Program parse(const source::FileSystem& files, const std::filesystem::path& model, const ParseOptions& options,
              SourceSet& sources, Diagnostics& diagnostics, std::vector<Lexeme>* tokens) {
  source::Loader loader(files, options.read, sources, diagnostics);
  const SourceFile* file = loader.loadModel(model);
  if (file == nullptr) return {.abandoned = true};

  Transcript transcript(tokens != nullptr);
  Session session(loader, transcript, diagnostics);
  Program program{options.dialect ? *options.dialect : dialectOf(*file, diagnostics)};
  if (program.dialect == Dialect::World) {
    world::readModel(*file, session, program);
  } else {
    h::readModel(*file, session, program);
  }
  if (tokens != nullptr) *tokens = transcript.finish(sources);
  if (session.abandoned()) return {.dialect = program.dialect, .abandoned = true};
  return program;
}

std::optional<Line> parseCommand(const CommandText& command, const Locate& locate, Diagnostics& diagnostics) {
  return world::readCommand(command, locate, diagnostics);
}

}  // namespace qsc::syntax
