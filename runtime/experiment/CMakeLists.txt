# What the command line's parser needs, which the compiler links too.
qsc_library(qsc_experiment_plan SOURCES errors.cpp plan.cpp USES qsc_support PRIVATE fmt::fmt-header-only)

# Whoever links this supplies runtime/run/simulation.h.
qsc_library(qsc_experiment
  SOURCES cautions.cpp columns.cpp figure_kinds.cpp findings.cpp findings_html.cpp findings_report.cpp
          findings_table.cpp folder.cpp launcher.cpp machine.cpp merge.cpp pilot.cpp record.cpp replicate.cpp sample.cpp
          stopping.cpp sums.cpp tally.cpp threads.cpp timeline_watch.cpp written_files.cpp
  USES qsc_data qsc_experiment_plan qsc_report qsc_stats
  PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)
