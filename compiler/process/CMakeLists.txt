qsc_library(qsc_process SOURCES process.cpp)
