qsc_library(qsc_plan SOURCES blocks.cpp plan.cpp USES qsc_model)
