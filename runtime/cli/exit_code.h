#pragma once

namespace qsc::cli {

inline constexpr int exitDone = 0;
inline constexpr int exitFileError = 1;
inline constexpr int exitUsageError = 2;
inline constexpr int exitRunTimeError = 3;
inline constexpr int exitBySignal = 128;  ///< Plus the signal's number, as shells report it.

}  // namespace qsc::cli
