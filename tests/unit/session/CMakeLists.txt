# The test is the host of a model that qsc has compiled.
add_custom_command(
  OUTPUT shop.o
  COMMAND qsc ${CMAKE_CURRENT_SOURCE_DIR}/shop.q --cpu x86-64 --emit-llvm -o shop.ll
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/llc -filetype=obj shop.ll -o shop.o
  BYPRODUCTS shop.ll
  DEPENDS shop.q qsc qsc_kit
  VERBATIM)

qsc_unit_test(session_test SOURCES session_test.cpp shop.o USES qsc_host qsc_session)
target_link_options(session_test PRIVATE -no-pie)
