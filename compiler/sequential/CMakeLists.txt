qsc_library(qsc_sequential_analysis SOURCES network.cpp operands.cpp routes.cpp USES qsc_model)
