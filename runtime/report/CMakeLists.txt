qsc_library(qsc_report
  SOURCES csv.cpp figures.cpp json_report.cpp text_report.cpp
  PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)
