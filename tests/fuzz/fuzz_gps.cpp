// From a file's bytes to its text: `.gps` containers, RTF and encodings.

#include <array>
#include <stdexcept>

#include "compiler/diagnostics/render.h"
#include "compiler/source/loader.h"
#include "tests/fuzz/input.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace qsc;
  constexpr std::array encodings{"UTF-8", "CP1251", "UTF-16LE"};
  SourceSet sources;
  Diagnostics diagnostics;
  source::MemoryFiles files;
  files.write("model.gps", std::string(fuzz::bytesAt(data, size)));
  source::Loader loader(files, {encodings[size % encodings.size()]}, sources, diagnostics);
  const SourceFile* file = loader.loadModel("model.gps");
  std::ignore = render(diagnostics, sources);

  if ((file == nullptr) != (diagnostics.errorCount() > 0)) throw std::logic_error("a file gives text or an error");
  if (file != nullptr && source::Decoder("UTF-8").decode(file->text) != file->text) {
    throw std::logic_error("the text is not UTF-8");
  }
  return 0;
}
