qsc_library(qsc_source SOURCES decoder.cpp loader.cpp rtf.cpp USES qsc_diagnostics)
