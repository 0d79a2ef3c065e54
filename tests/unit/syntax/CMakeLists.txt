qsc_unit_test(syntax_test SOURCES h_test.cpp outline.cpp parsed.cpp world_test.cpp USES qsc_syntax)
