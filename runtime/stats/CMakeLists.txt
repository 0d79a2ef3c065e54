find_package(Boost REQUIRED CONFIG)

qsc_library(qsc_stats SOURCES moments.cpp mser.cpp quantile_sketch.cpp PRIVATE Boost::headers)
