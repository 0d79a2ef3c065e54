qsc_library(qsc_abi SOURCES description.cpp PRIVATE nlohmann_json::nlohmann_json)
