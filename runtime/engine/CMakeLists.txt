# These are also compiled to bitcode, and inlined into each model. Their functions marked `cold` are not. One marked
# `leaf` promises to leave the event list and the fuel alone (see compiler/backends/llvm/carry.h).
set(hot arithmetic.cpp attributes.cpp calls.cpp comparison.cpp facilities.cpp h_scan.cpp h_values.cpp
        life.cpp measuring.cpp references.cpp routing.cpp
        scheduler.cpp storages.cpp variates.cpp)

qsc_library(qsc_engine
  SOURCES ${hot} activities.cpp assembly.cpp belongings.cpp clock.cpp clock_waits.cpp definitions.cpp draws.cpp groups.cpp instance.cpp
          integration.cpp outages.cpp patience.cpp sequences.cpp string_store.cpp timetables.cpp user_chains.cpp warmup.cpp
          watchdog.cpp
  USES qsc_data qsc_entities qsc_random)

list(TRANSFORM hot PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
set_target_properties(qsc_engine PROPERTIES QSC_HOT_SOURCES "${hot}")
