cmake_minimum_required(VERSION 3.25)
project(qsc VERSION 0.1.0 DESCRIPTION "A compiler for queueing models" LANGUAGES C CXX)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(CTest)
include(GNUInstallDirs)
include(Targets)

add_subdirectory(runtime)
add_subdirectory(compiler)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
