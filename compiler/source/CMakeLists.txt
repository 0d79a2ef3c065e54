qsc_library(qsc_source SOURCES decoder.cpp file_system.cpp loader.cpp rtf.cpp USES qsc_diagnostics)
