qsc_unit_test(theory_test SOURCES theory_test.cpp USES qsc_theory)
target_compile_options(theory_test PRIVATE -Wno-psabi)
