qsc_library(qsc_ir SOURCES builder.cpp PRIVATE qsc_llvm)
