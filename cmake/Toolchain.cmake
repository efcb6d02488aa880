# Language level, warnings and build speed, for every target.

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "pasj needs GCC 16, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and scanning would defeat ccache
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Most of a file's compile time goes to the standard headers, which a batch of files reads once.
# So the names in anonymous namespaces must differ within a target.
option(CMAKE_UNITY_BUILD "Compile sources in batches; without, an edit rebuilds sooner" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON) # for ccache

# `cmake --compile-no-warning-as-error` overrides this. Generated sources are compiled with -w.
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

find_program(CCACHE_EXECUTABLE ccache)
if(CCACHE_EXECUTABLE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let a fresh clone in another directory hit the same cache entries.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE_EXECUTABLE}")
endif()

find_program(MOLD_EXECUTABLE mold)
if(MOLD_EXECUTABLE)
  set(CMAKE_LINKER_TYPE MOLD)
endif()
