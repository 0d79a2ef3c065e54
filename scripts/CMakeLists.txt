# Only scripts/lint builds this, so only it needs clang's headers. clang-tidy supplies the symbols.
add_library(qsc_tidy_scope MODULE EXCLUDE_FROM_ALL tidy_scope.cpp)
target_include_directories(qsc_tidy_scope SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
qsc_configure(qsc_tidy_scope)
target_compile_options(qsc_tidy_scope PRIVATE -O0)
