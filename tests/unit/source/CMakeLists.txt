qsc_unit_test(source_test SOURCES source_test.cpp USES qsc_source)
