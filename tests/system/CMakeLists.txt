# Tests that drive qsc and the programs that it makes as a user's scripts would.
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME system/${name} COMMAND python3 -B ${script})
  set_tests_properties(system/${name} PROPERTIES ENVIRONMENT QSC=$<TARGET_FILE:qsc> COST 100)
endforeach()
