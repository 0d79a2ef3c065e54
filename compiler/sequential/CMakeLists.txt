qsc_library(qsc_sequential_analysis SOURCES network.cpp operands.cpp order.cpp USES qsc_analysis)
