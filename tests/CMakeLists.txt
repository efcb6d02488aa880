find_package(doctest REQUIRED)

# Tests gain nothing from optimisation, and take three times as long to compile with it.
add_compile_options(-O0)

add_library(test_support STATIC support/paths.cpp support/process.cpp)
target_link_libraries(test_support PUBLIC pasj_server_support)
set_property(SOURCE support/paths.cpp PROPERTY COMPILE_DEFINITIONS
  SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}" BUILD_DIRECTORY="${PROJECT_BINARY_DIR}")

add_library(test_main STATIC support/main.cpp)
target_link_libraries(test_main PUBLIC test_support doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(pasj_bench ${bench_sources})
target_link_libraries(pasj_bench PRIVATE test_support pasj_protocol)
target_compile_options(pasj_bench PRIVATE -O1) # its own time is part of each latency

# The doctest cases in the directory `name` become the executable NAME_tests.
function(add_cases name library)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources} bench/generator.cpp)
  target_link_libraries(${name}_tests PRIVATE test_main ${library})
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

add_cases(classpath pasj_classpath)
add_cases(compiler pasj_compiler)
add_cases(server pasj_cli)

add_test(NAME architecture COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/architecture/run.sh")
add_test(NAME grammar COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/grammar/run.sh" $<TARGET_FILE:compile_grammar>)
add_test(NAME programs COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/programs/run.sh" $<TARGET_FILE:pasj>)

file(GLOB random_sources CONFIGURE_DEPENDS random/*.cpp)
add_executable(random_program ${random_sources})
target_include_directories(random_program PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(random_program PRIVATE pasj_support)
add_test(NAME random COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/random/run.sh" $<TARGET_FILE:pasj>
  $<TARGET_FILE:random_program> 1 8)
set_tests_properties(random PROPERTIES SKIP_RETURN_CODE 77)

foreach(name crt graph process)
  add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}/run.sh" $<TARGET_FILE:pasj>)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
foreach(name neovim vscode packages)
  add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed/${name}.sh"
    "${PROJECT_BINARY_DIR}")
endforeach()
add_test(NAME neovim_oldest COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed/neovim.sh"
  "${PROJECT_BINARY_DIR}" PASJ_OLDEST_NVIM)
set_tests_properties(neovim neovim_oldest vscode packages PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
