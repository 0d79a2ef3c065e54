qsc_unit_test(ir_test SOURCES ir_test.cpp USES qsc_ir)
