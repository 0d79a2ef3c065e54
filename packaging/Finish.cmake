# CPack runs this on the installed files of each package, before it packs them.

cmake_minimum_required(VERSION 3.25)
cmake_path(SET prefix NORMALIZE "${CPACK_TEMPORARY_DIRECTORY}/${CPACK_PACKAGING_INSTALL_PREFIX}")
set(qsc ${prefix}/bin/qsc)
set(share ${prefix}/${CPACK_QSC_DATADIR})
set(doc ${prefix}/${CPACK_QSC_DOCDIR})

# Copies in every shared library that qsc loads, except glibc, which must match the machine's loader.
function(bundle_libraries originals)
  find_program(patchelf patchelf REQUIRED)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM linux+elf)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${qsc} RESOLVED_DEPENDENCIES_VAR libraries
       PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")
  set(folder ${CPACK_QSC_KIT_PATH}/shared)
  file(MAKE_DIRECTORY ${prefix}/${folder})
  foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${prefix}/${folder}/${name})
    execute_process(COMMAND ${patchelf} --set-rpath $ORIGIN ${prefix}/${folder}/${name} COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND ${patchelf} --set-rpath $ORIGIN/../${folder} ${qsc} COMMAND_ERROR_IS_FATAL ANY)
  set(${originals} ${libraries} PARENT_SCOPE)
endfunction()

function(package_of file result)
  file(REAL_PATH ${file} real)
  # Where /lib is a link to /usr/lib, dpkg knows a file by only one of its two paths.
  string(REGEX REPLACE "^/usr/lib/" "/lib/" other ${real})
  execute_process(COMMAND dpkg-query --search ${real} ${other} OUTPUT_VARIABLE found ERROR_QUIET)
  if(NOT found MATCHES "^([^:]+)(:[a-z0-9]+)?: /")
    message(FATAL_ERROR "No Debian package holds ${file}, so its licence is unknown")
  endif()
  set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

# Writes the notice of each file's Debian package, and an index that names the exact source.
function(write_notices)
  foreach(file ${ARGN})
    package_of(${file} package)
    list(APPEND packages ${package})
  endforeach()
  list(REMOVE_DUPLICATES packages)
  list(SORT packages)
  file(MAKE_DIRECTORY ${doc}/third-party)
  foreach(package ${packages})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${doc}/third-party/${package}.txt)
  endforeach()
  execute_process(COMMAND dpkg-query --show "--showformat=\${Package}: \${source:Package} \${source:Version}\n" ${packages}
                  OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
  file(READ ${doc}/LICENSE licence)
  file(WRITE ${doc}/copyright
       "${licence}\n"
       "This package also holds parts of the Debian packages below, each under the terms in third-party/PACKAGE.txt.\n"
       "After each are the name and version of its source, which `apt-get source NAME=VERSION` fetches.\n\n"
       "${sources}")
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
  # The run path leads to a link in LLVM's development package, on which the package would then depend.
  file(RPATH_REMOVE FILE ${qsc})
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  execute_process(COMMAND gzip -9n ${share}/man/man1/qsc.1 COMMAND_ERROR_IS_FATAL ANY)
  write_notices(${CPACK_QSC_BUILT_IN})
else()
  bundle_libraries(bundled)
  write_notices(${CPACK_QSC_BUILT_IN} ${bundled})
  # The notices refer to these texts, which only Debian machines have.
  file(COPY /usr/share/common-licenses DESTINATION ${doc}/third-party)
endif()
