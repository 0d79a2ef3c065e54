qsc_library(qsc_diagnostics SOURCES render.cpp source_set.cpp suggest.cpp unicode.cpp USES fmt::fmt)
