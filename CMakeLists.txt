cmake_minimum_required(VERSION 4.4)

set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Compiler flags of a release build")

project(pasj
  VERSION 0.1.0
  DESCRIPTION "Pascal language server and compiler to JVM class files"
  LANGUAGES CXX)

option(PASJ_STATIC "Link pasj statically: it starts sooner and needs no libraries" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(PASJ_FUZZ "Instrument all code for libFuzzer and the sanitizers; needs Clang" OFF)

include(cmake/Toolchain.cmake)
if(PASJ_FUZZ)
  # The library's assertions see what the address sanitizer cannot: a bad index inside an arena.
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
    -fno-sanitize-recover=all)
  add_link_options(-fsanitize=fuzzer-no-link,address,undefined)
  set(PASJ_STATIC OFF)
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
endif()

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Java 17 REQUIRED COMPONENTS Development)
include(cmake/Antlr.cmake)

add_subdirectory(compiler)
add_subdirectory(protocol)
add_subdirectory(server)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tests/fuzz)
endif()

include(cmake/Packages.cmake)
