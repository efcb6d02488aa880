set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(grammar "${PROJECT_SOURCE_DIR}/grammar")
file(MAKE_DIRECTORY "${generated}")

# The grammars are checked, and become the views of syntax nodes and the input for ANTLR.
file(GLOB grammar_compiler_sources CONFIGURE_DEPENDS generators/grammar/*.cpp)
add_executable(compile_grammar ${grammar_compiler_sources})
target_compile_options(compile_grammar PRIVATE -O0)
add_custom_command(
  OUTPUT "${generated}/PascalLexer.g4" "${generated}/PascalParser.g4"
         "${generated}/syntax_views.inc" "${generated}/rule_shapes.inc"
  COMMAND compile_grammar "${grammar}" "${generated}"
  DEPENDS compile_grammar "${grammar}/PascalLexer.g4" "${grammar}/PascalParser.g4"
          "${grammar}/conflicts.txt")

# ANTLR's output becomes a parser, the kinds of tokens and nodes, and the scanner's table.
add_custom_command(
  OUTPUT "${generated}/PascalLexer.cpp" "${generated}/PascalLexer.h"
         "${generated}/PascalParser.cpp" "${generated}/PascalParser.h"
         "${generated}/PascalParser.interp"
  COMMAND ${ANTLR_COMMAND} -Werror -Dlanguage=Cpp -no-listener -o "${generated}" -lib "${generated}"
          PascalLexer.g4 PascalParser.g4
  DEPENDS "${generated}/PascalLexer.g4" "${generated}/PascalParser.g4"
  WORKING_DIRECTORY "${generated}")
set_source_files_properties("${generated}/PascalLexer.cpp" "${generated}/PascalParser.cpp"
  PROPERTIES COMPILE_OPTIONS -w)

add_executable(grammar_tables generators/grammar_tables.cpp "${generated}/PascalLexer.cpp")
target_include_directories(grammar_tables SYSTEM PRIVATE "${generated}")
target_include_directories(grammar_tables PRIVATE .)
target_link_libraries(grammar_tables PRIVATE antlr4::runtime)
add_custom_command(
  OUTPUT "${generated}/syntax_kinds.h" "${generated}/lexer_table.inc"
  COMMAND grammar_tables "${generated}"
  DEPENDS grammar_tables "${generated}/PascalParser.interp")

# The run-time classes and the library's sources go inside the executable.
add_executable(embed_files generators/embed_files.cpp)

file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS runtime/*.java)
add_custom_command(
  OUTPUT "${generated}/runtime_classes.cpp"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf classes
  COMMAND "${Java_JAVAC_EXECUTABLE}" --release 17 -Xlint:all -Werror -XDstringConcat=inline
          -encoding UTF-8 -d classes ${runtime_sources}
  COMMAND embed_files "${generated}/runtime_classes.cpp" getRuntimeClasses classes
  DEPENDS embed_files ${runtime_sources})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS library/*)
add_custom_command(
  OUTPUT "${generated}/library_files.cpp"
  COMMAND embed_files "${generated}/library_files.cpp" getLibraryFiles
          "${CMAKE_CURRENT_SOURCE_DIR}/library"
  DEPENDS embed_files ${library_sources} library)

# One library for each directory; each may use only those that it links. OBJECTS names an object
# library to make in its place.
function(add_layer name)
  cmake_parse_arguments(layer "" "OBJECTS" "USES;GENERATED" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(TRANSFORM layer_GENERATED PREPEND "${generated}/")
  if(layer_GENERATED)
    set_source_files_properties(${layer_GENERATED} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  if(layer_OBJECTS)
    set(target ${layer_OBJECTS})
    add_library(${target} OBJECT ${sources} ${layer_GENERATED})
  else()
    string(REPLACE / _ target pasj_${name})
    add_library(${target} STATIC ${sources} ${layer_GENERATED})
  endif()
  target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_include_directories(${target} SYSTEM PUBLIC "${generated}")
  target_link_libraries(${target} PUBLIC ${layer_USES})
  set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

find_package(Boost REQUIRED)

find_path(MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
set(ZLIB_USE_STATIC_LIBS ${PASJ_STATIC})
find_package(ZLIB REQUIRED)
add_library(pasj_zip INTERFACE)
target_include_directories(pasj_zip INTERFACE "${MINIZIP_INCLUDE_DIR}")
target_link_libraries(pasj_zip INTERFACE "${MINIZIP_LIBRARY}" ZLIB::ZLIB)

add_layer(support USES Threads::Threads Boost::headers
  GENERATED runtime_classes.cpp library_files.cpp)
add_layer(source USES pasj_support)

# The parser is linked twice: into the program that parses the library, and then with its result.
add_layer(syntax OBJECTS pasj_parser USES pasj_source Boost::headers
  GENERATED PascalParser.cpp syntax_kinds.h lexer_table.inc syntax_views.inc rule_shapes.inc)
target_link_libraries(pasj_parser PRIVATE antlr4::runtime)
add_executable(parse_library generators/parse_library.cpp)
target_link_libraries(parse_library PRIVATE pasj_parser)
add_custom_command(
  OUTPUT "${generated}/library_image.cpp"
  BYPRODUCTS "${generated}/library_image.bin"
  COMMAND parse_library "${generated}/library_image.cpp" "${generated}/library_image.bin"
  DEPENDS parse_library)
# Each runs once, for less time than optimizing it would take.
set_property(TARGET grammar_tables embed_files parse_library APPEND PROPERTY COMPILE_OPTIONS -O0)
add_library(pasj_syntax STATIC "${generated}/library_image.cpp")
target_link_libraries(pasj_syntax PUBLIC pasj_parser)

add_layer(classfile USES pasj_support)
add_layer(classpath)
target_link_libraries(pasj_classpath PRIVATE pasj_classfile pasj_zip Boost::headers)
add_layer(model USES pasj_syntax pasj_classpath)
add_layer(sema USES pasj_model)
add_layer(workspace USES pasj_sema)
add_layer(ir USES pasj_model)
add_layer(lowering USES pasj_ir)
add_layer(analysis USES pasj_lowering)
add_layer(transforms USES pasj_analysis)
add_layer(jvm/abi USES pasj_analysis pasj_classfile)
add_layer(jvm/output USES pasj_jvm_abi pasj_transforms)
add_layer(jvm/interop USES pasj_jvm_output)
add_layer(jvm/codegen USES pasj_jvm_interop)
add_layer(driver USES pasj_jvm_codegen pasj_workspace)

add_library(pasj_compiler INTERFACE)
target_link_libraries(pasj_compiler INTERFACE pasj_driver)
