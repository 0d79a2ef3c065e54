# The target yardsticks: the C++ that scripts/benchmark sets qsc against. No other build makes it.

add_custom_target(yardsticks)
foreach(name days plain recursion tuned)
  add_executable(yardstick_${name} EXCLUDE_FROM_ALL yardsticks/${name}.cpp)
  set_target_properties(yardstick_${name} PROPERTIES OUTPUT_NAME ${name}
                                                     RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(yardstick_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(yardstick_${name} PRIVATE -O3 -march=native -Wno-psabi)
  add_dependencies(yardsticks yardstick_${name})
endforeach()
