# One test for each model file, named for its path: language/blocks/seize.q, examples/barber.q.
function(qsc_model_tests folder)
  file(GLOB_RECURSE models CONFIGURE_DEPENDS ${folder}/*.q ${folder}/*.gps ${folder}/*.gpss)
  cmake_path(GET folder PARENT_PATH parent)
  foreach(model ${models})
    file(RELATIVE_PATH name ${parent} ${model})
    add_test(NAME ${name} COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/run_case.py --qsc $<TARGET_FILE:qsc> ${model})
  endforeach()
endfunction()

qsc_model_tests(${CMAKE_CURRENT_SOURCE_DIR})
qsc_model_tests(${PROJECT_SOURCE_DIR}/examples)
