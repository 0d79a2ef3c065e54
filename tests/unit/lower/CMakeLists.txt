# That this links shows that the lowering needs no LLVM.
qsc_unit_test(lower_test SOURCES lower_test.cpp USES qsc_lower)
