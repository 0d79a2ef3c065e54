#pragma once

#include <cstddef>

#include "compiler/diagnostics/diagnostics.h"

/// What can be wrong with a model's files.
namespace qsc::message {

inline constexpr Error<std::size_t> sourceTooLarge{
    "source-too-large", "the model is over the limit of {} MB, counting included files and macros"};
inline constexpr Error<> notText{"not-text", "this is neither a text file nor a model saved by GPSS World"};
inline constexpr Hint<> saveAsText{
    "save it as plain text; for UTF-16 with no byte order mark, pass `--encoding UTF-16LE`"};
inline constexpr Error<> truncatedContainer{"truncated-file", "the file is cut short: its text stops here"};
inline constexpr Error<> undecodedBytes{"undecoded-bytes", "these bytes are not text in the file's encoding"};
inline constexpr Hint<> passEncoding{"name the right one, as in `--encoding cp1251`"};

inline constexpr Error<Text, Text> unreadableInclude{"unreadable-include", "cannot read `{}`: {}"};
inline constexpr Error<Text> includeOutside{"include-outside",
                                            "`{}` lies outside the working directory and the model's folder"};
inline constexpr Hint<> allowFiles{"if you trust the model, pass `--allow-files`"};
inline constexpr Error<Text> circularInclude{"circular-include",
                                             "`{}` is already being read, so it would include itself"};
inline constexpr Error<std::size_t> includesTooDeep{"include-too-deep", "INCLUDE is nested past the limit of {} files"};
inline constexpr Error<std::size_t> tooManyIncludes{"too-many-includes", "INCLUDE is used past the limit of {} times"};

}  // namespace qsc::message
