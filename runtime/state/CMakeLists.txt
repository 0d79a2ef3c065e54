qsc_library(qsc_state SOURCES draws.cpp entities.cpp instance.cpp invariants.cpp string_store.cpp
  USES qsc_abi qsc_data qsc_entities qsc_random)
