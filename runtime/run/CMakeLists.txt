qsc_library(qsc_run
  SOURCES collect.cpp commands.cpp diagnosis.cpp hand_run.cpp main.cpp session.cpp
  USES qsc_abi qsc_engine qsc_plus
  PRIVATE fmt::fmt-header-only)
