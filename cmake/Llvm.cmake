# LLVM and lld, as the target qsc_llvm.

find_program(QSC_LLVM_CONFIG NAMES llvm-config-19 llvm-config REQUIRED)
execute_process(COMMAND ${QSC_LLVM_CONFIG} --cmakedir OUTPUT_VARIABLE hint OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(LLVM 19.1 REQUIRED CONFIG HINTS ${hint})
find_package(LLD REQUIRED CONFIG HINTS ${LLVM_INSTALL_PREFIX})

add_library(qsc_llvm INTERFACE)
target_include_directories(qsc_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(qsc_llvm INTERFACE LLVM)
