qsc_library(qsc_kernel SOURCES chain.cpp error.cpp future_events.cpp invariant.cpp ladder.cpp memory.cpp near_events.cpp paper_time.cpp retry.cpp)
