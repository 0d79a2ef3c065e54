#pragma once

namespace qsc::cli {

/// The whole of a model executable. Returns its exit code.
[[nodiscard]] int main(int argc, char** argv);

}  // namespace qsc::cli
