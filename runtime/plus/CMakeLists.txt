find_package(Boost REQUIRED CONFIG)

qsc_library(qsc_plus
  SOURCES anova.cpp data_streams.cpp pictures.cpp routines.cpp string_routines.cpp
  USES qsc_blocks
  PRIVATE Boost::headers fmt::fmt-header-only)
