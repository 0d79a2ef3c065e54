qsc_unit_test(cli_test SOURCES cli_test.cpp USES qsc_fake_model qsc_cli)
