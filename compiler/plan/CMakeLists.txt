qsc_library(qsc_plan SOURCES blocks.cpp counters.cpp events.cpp plan.cpp times.cpp whole_numbers.cpp USES qsc_model)
