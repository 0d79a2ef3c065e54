# The order of the folders, and the target qsc_layers, which checks that none includes one that comes after it.

# qsc_folders(folders...): adds them in order.
function(qsc_folders)
  foreach(folder ${ARGN})
    file(RELATIVE_PATH layer ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_property(GLOBAL APPEND PROPERTY QSC_LAYERS ${layer})
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Holds the folders that have been added so far to their order.
function(qsc_check_layers)
  get_property(layers GLOBAL PROPERTY QSC_LAYERS)
  set(patterns ${layers})
  list(FILTER patterns EXCLUDE REGEX /)
  list(TRANSFORM patterns REPLACE "(.+)" "\\1/*.h;\\1/*.cpp;\\1/*.def")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayers.cmake)
  add_custom_command(
    OUTPUT layers.checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DLAYERS=${layers}" -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch layers.checked
    DEPENDS ${files} ${script}
    COMMENT "Checking the order of the folders"
    VERBATIM)
  add_custom_target(qsc_layers DEPENDS layers.checked)
endfunction()
