qsc_unit_test(stats_test SOURCES stats_test.cpp USES qsc_stats)
