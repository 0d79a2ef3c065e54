add_executable(qsc check_report.cpp compilation.cpp endings.cpp explain.cpp main.cpp options.cpp outputs.cpp)
qsc_configure(qsc)
target_compile_definitions(qsc PRIVATE QSC_VERSION="${PROJECT_VERSION}")
target_link_libraries(qsc PRIVATE qsc_analysis qsc_backend_llvm qsc_options qsc_compare qsc_diagram qsc_frontend qsc_link
                                  qsc_llvm qsc_lower qsc_process qsc_theory CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(qsc qsc_kit)
install(TARGETS qsc RUNTIME DESTINATION bin)
