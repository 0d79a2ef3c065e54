qsc_library(qsc_diagnostics SOURCES render.cpp source_set.cpp USES qsc_support fmt::fmt)
