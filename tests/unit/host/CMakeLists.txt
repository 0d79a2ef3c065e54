qsc_unit_test(host_test SOURCES host_test.cpp USES qsc_fake_model qsc_host)
