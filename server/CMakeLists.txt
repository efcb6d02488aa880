find_package(CLI11 REQUIRED)

# One library for each directory, which may use only those that it links:
#   cli -> lsp -> features -> project -> support
function(add_server_layer target directory)
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} ${ARGN})
  # One batch for each directory: a second one would parse the compiler's headers again.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
endfunction()

configure_file(support/version.h.in "${PROJECT_BINARY_DIR}/generated/server/support/version.h")
add_server_layer(pasj_server_support support PUBLIC pasj_source)
target_include_directories(pasj_server_support
  PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")

add_server_layer(pasj_project project
  PUBLIC pasj_server_support pasj_compiler
  PRIVATE pasj_protocol pasj_zip)
add_server_layer(pasj_features features PUBLIC pasj_project)
add_server_layer(pasj_lsp lsp PUBLIC pasj_features pasj_protocol)
add_server_layer(pasj_cli cli PUBLIC pasj_lsp PRIVATE CLI11::CLI11)

add_executable(pasj cli/main.cpp)
target_link_libraries(pasj PRIVATE pasj_cli)
if(PASJ_STATIC)
  target_link_options(pasj PRIVATE -static)
endif()
