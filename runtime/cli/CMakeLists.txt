qsc_library(qsc_cli_options
  SOURCES options.cpp values.cpp
  USES qsc_experiment_plan
  PRIVATE CLI11::CLI11 fmt::fmt-header-only)

# Whoever links this supplies runtime/run/simulation.h.
qsc_library(qsc_cli
  SOURCES console.cpp experiment_run.cpp hand_run.cpp heading.cpp local_disk.cpp main.cpp signals.cpp single_run.cpp
  USES qsc_cli_options qsc_data qsc_experiment qsc_report
  PRIVATE fmt::fmt-header-only)
