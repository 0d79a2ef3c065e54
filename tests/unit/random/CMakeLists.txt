find_package(Boost REQUIRED CONFIG)

qsc_unit_test(random_test SOURCES distributions_test.cpp fit_test.cpp legacy_test.cpp math_test.cpp native_test.cpp
              USES qsc_random Boost::headers)
target_compile_options(random_test PRIVATE -Wno-psabi)
