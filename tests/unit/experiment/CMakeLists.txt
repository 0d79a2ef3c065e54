# An object library, so that the linker has the fake kernel before the libraries that call it.
add_library(qsc_fake_model OBJECT fake_model.cpp)
qsc_configure(qsc_fake_model)

qsc_unit_test(experiment_test SOURCES experiment_test.cpp USES qsc_fake_model qsc_replication)
