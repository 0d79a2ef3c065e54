qsc_library(qsc_ir
  SOURCES builder.cpp dominators.cpp entry_points.cpp function.cpp module.cpp print.cpp verify.cpp
  PRIVATE fmt::fmt)
