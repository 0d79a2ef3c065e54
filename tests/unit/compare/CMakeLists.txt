qsc_unit_test(compare_test SOURCES comparison_test.cpp readers_test.cpp USES qsc_compare)
