qsc_library(qsc_plan SOURCES blocks.cpp events.cpp plan.cpp whole_numbers.cpp USES qsc_model)
