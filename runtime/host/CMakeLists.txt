qsc_library(qsc_host SOURCES main.cpp USES qsc_cli qsc_run)
