# What the command line's parser needs, which the compiler links too.
qsc_library(qsc_experiment_plan SOURCES errors.cpp plan.cpp PRIVATE fmt::fmt-header-only)
