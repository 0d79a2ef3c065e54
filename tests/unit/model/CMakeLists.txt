qsc_unit_test(model_test SOURCES checker_test.cpp effects_test.cpp flow_graph_test.cpp USES qsc_analysis)
