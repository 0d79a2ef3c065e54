qsc_library(qsc_backend_llvm SOURCES backend.cpp carry.cpp USES qsc_ir PRIVATE qsc_llvm)
