find_package(doctest REQUIRED)

# The fixtures of other tests serve here too, without their assertions.
add_compile_definitions(DOCTEST_CONFIG_DISABLE)
if(NOT PASJ_FUZZ)
  add_compile_options(-O0)
endif()

# NAME_target.cpp becomes replay_NAME, which is also a test, and with PASJ_FUZZ fuzz_NAME.
function(add_fuzz_target name)
  cmake_parse_arguments(target "" MUTANTS "SOURCES;USES" ${ARGN})
  add_library(${name}_target OBJECT ${name}_target.cpp ${target_SOURCES})
  target_link_libraries(${name}_target PUBLIC test_support doctest::doctest ${target_USES})

  add_executable(replay_${name} replay.cpp)
  target_link_libraries(replay_${name} PRIVATE ${name}_target)
  target_compile_definitions(replay_${name} PRIVATE
    FINDINGS_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}/regressions/${name}")
  add_test(NAME fuzz_${name} COMMAND replay_${name} ${target_MUTANTS})

  if(PASJ_FUZZ)
    add_executable(fuzz_${name} libfuzzer.cpp)
    target_link_libraries(fuzz_${name} PRIVATE ${name}_target -fsanitize=fuzzer)
  endif()
endfunction()

add_library(pascal_inputs STATIC pascal_inputs.cpp)
target_link_libraries(pascal_inputs PUBLIC test_support pasj_lsp)

add_fuzz_target(framing MUTANTS 5000 USES pasj_protocol)
add_fuzz_target(classes MUTANTS 20000 USES pasj_classpath SOURCES ../classpath/fixtures.cpp)
add_fuzz_target(compiler MUTANTS 3000 USES pascal_inputs
  SOURCES verifier.cpp ../compiler/project.cpp)
add_fuzz_target(server MUTANTS 300 USES pascal_inputs SOURCES ../server/client.cpp)
