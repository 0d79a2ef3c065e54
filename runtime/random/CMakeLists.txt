qsc_library(qsc_random SOURCES catalogue.cpp continuous.cpp discrete.cpp distributions.cpp lehmer.cpp math.cpp
                               native.cpp world.cpp)
# Without errno, a square root is one instruction, also on vectors. The calling convention for vectors, which -Wpsabi
# warns of, does not matter: the functions that take them are always inlined.
target_compile_options(qsc_random PRIVATE -fno-math-errno -Wno-psabi)
