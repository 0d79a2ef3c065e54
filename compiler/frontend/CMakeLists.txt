qsc_library(qsc_frontend SOURCES data_files.cpp USES qsc_syntax)
