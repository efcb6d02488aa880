# Finds the ANTLR tool and its C++ runtime, under ANTLR_ROOT first. Provides:
#   ANTLR_COMMAND    runs the tool
#   antlr4::runtime  the static library

set(ANTLR_ROOT "" CACHE PATH "Where ANTLR is installed, if not in a system directory")

find_program(ANTLR_EXECUTABLE antlr4 HINTS "${ANTLR_ROOT}/bin" REQUIRED)
find_path(ANTLR_INCLUDE_DIR antlr4-runtime.h
  HINTS "${ANTLR_ROOT}/include" PATH_SUFFIXES antlr4-runtime REQUIRED)
find_library(ANTLR_LIBRARY NAMES libantlr4-runtime.a antlr4-runtime
  HINTS "${ANTLR_ROOT}/lib" REQUIRED)

set(ANTLR_COMMAND "${ANTLR_EXECUTABLE}")

# compiler/syntax/parser_base.h hides members that the generated code names, so it depends on the
# text that each version of the tool generates.
set(antlr_tested_versions 4.7 4.13)
execute_process(COMMAND ${ANTLR_COMMAND} OUTPUT_VARIABLE antlr_usage)
string(REGEX MATCH "Version ([0-9]+\\.[0-9]+)" antlr_usage "${antlr_usage}")
set(antlr_version "${CMAKE_MATCH_1}")
if(NOT antlr_version IN_LIST antlr_tested_versions)
  list(JOIN antlr_tested_versions " or " antlr_tested_versions)
  message(FATAL_ERROR
    "pasj needs ANTLR ${antlr_tested_versions}, but ${ANTLR_EXECUTABLE} has version '${antlr_version}'")
endif()

add_library(antlr4::runtime UNKNOWN IMPORTED)
set_target_properties(antlr4::runtime PROPERTIES IMPORTED_LOCATION "${ANTLR_LIBRARY}")
target_include_directories(antlr4::runtime SYSTEM INTERFACE "${ANTLR_INCLUDE_DIR}")
target_compile_definitions(antlr4::runtime INTERFACE ANTLR4CPP_STATIC)
target_link_libraries(antlr4::runtime INTERFACE Threads::Threads)

# Version.h came with 4.10. Older tools write u8"" literals, and older runtimes use libuuid.
if(NOT EXISTS "${ANTLR_INCLUDE_DIR}/Version.h")
  target_compile_options(antlr4::runtime INTERFACE -fno-char8_t)
  target_link_libraries(antlr4::runtime INTERFACE uuid)
  set(antlr_runtime_version 4.7) # Debian pairs that tool with the 4.9 runtime
else()
  file(STRINGS "${ANTLR_INCLUDE_DIR}/Version.h" antlr_runtime_version
    REGEX "define ANTLRCPP_VERSION_(MAJOR|MINOR) ")
  string(REGEX REPLACE "[^0-9;]" "" antlr_runtime_version "${antlr_runtime_version}")
  list(JOIN antlr_runtime_version . antlr_runtime_version)
endif()
if(NOT antlr_runtime_version STREQUAL antlr_version)
  message(FATAL_ERROR
    "the ANTLR runtime in ${ANTLR_INCLUDE_DIR} does not match the tool's version ${antlr_version}")
endif()
