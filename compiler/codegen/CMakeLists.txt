qsc_library(qsc_codegen
  SOURCES backend.cpp block_emitter.cpp blocks.cpp carry.cpp codegen.cpp collection_blocks.cpp commands.cpp expressions.cpp ir.cpp
          processes.cpp references.cpp sequential.cpp statements.cpp unit.cpp whole_numbers.cpp
  USES qsc_abi qsc_plan qsc_sequential_analysis
  PRIVATE qsc_llvm)
