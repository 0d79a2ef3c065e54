qsc_unit_test(report_test SOURCES report_test.cpp USES qsc_report nlohmann_json::nlohmann_json)
