qsc_unit_test(kernel_test SOURCES kernel_test.cpp USES qsc_entities)
