qsc_library(qsc_language SOURCES attributes.cpp verbs.cpp)
