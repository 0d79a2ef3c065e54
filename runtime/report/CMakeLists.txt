include(ChartJs)

qsc_library(qsc_report
  SOURCES csv.cpp figures.cpp html_assets.cpp html_page.cpp html_report.cpp json_report.cpp text_report.cpp timeline.cpp
  USES qsc_stats
  PRIVATE fmt::fmt-header-only nlohmann_json::nlohmann_json)

set(page_folder ${CMAKE_CURRENT_SOURCE_DIR})
set_property(SOURCE html_assets.cpp PROPERTY COMPILE_DEFINITIONS
  QSC_PAGE_FOLDER="${page_folder}" QSC_CHART_JS="${QSC_CHART_JS}" QSC_CHART_JS_LICENCE="${QSC_CHART_JS_LICENCE}")
set_property(SOURCE html_assets.cpp PROPERTY OBJECT_DEPENDS
  ${page_folder}/page.css ${page_folder}/page.js ${QSC_CHART_JS} ${QSC_CHART_JS_LICENCE})
