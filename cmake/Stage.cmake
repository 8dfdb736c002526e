option(PRAGMASIM_WERROR "Treat compiler warnings as errors" OFF)

function(pragmasim_settings target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<BOOL:${PRAGMASIM_WERROR}>:-Werror>)
  # So that the linker can drop each unused function.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-ffunction-sections -fdata-sections>)
  # False alarms inside libstdc++ 12: of clang++ in std::stable_sort, and of g++ in std::string.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
                                           $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # In `T x{}; try { x = f(); } catch (...) {}`, g++ 12.2 drops the first store as dead. This turns
  # that search off; -fno-tree-dse would too, but clang-tidy rejects it.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE --param=dse-max-alias-queries-per-store=0)
  endif()
endfunction()

# For WebAssembly, replaces each source in the list that has a stand-in: see Note [WebAssembly].
function(pragmasim_use_stand_ins list)
  set(chosen "")
  foreach(source IN LISTS ${list})
    cmake_path(ABSOLUTE_PATH source)
    string(REPLACE ${PROJECT_SOURCE_DIR}/src/ ${PROJECT_SOURCE_DIR}/src/wasm/ stand_in ${source})
    if(EMSCRIPTEN AND EXISTS ${stand_in})
      set(source ${stand_in})
    endif()
    list(APPEND chosen ${source})
  endforeach()
  set(${list} ${chosen} PARENT_SCOPE)
endfunction()

# pragmasim_library(NAME SOURCES FILE... LINKS LIBRARY...)
function(pragmasim_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  pragmasim_use_stand_ins(arg_SOURCES)
  add_library(pragmasim_${name} STATIC ${arg_SOURCES})
  target_link_libraries(pragmasim_${name} PUBLIC ${arg_LINKS})
  pragmasim_settings(pragmasim_${name})
endfunction()

# pragmasim_stage(NAME LIBRARY...): the C++ files under the current folder, but for main.cpp, as one
# library.
function(pragmasim_stage name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  pragmasim_library(${name} SOURCES ${sources} LINKS ${ARGN})
endfunction()

# pragmasim_program(NAME FILE LIBRARY...): an executable at the top of the build folder.
function(pragmasim_program name source)
  pragmasim_use_stand_ins(source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  pragmasim_settings(${name})
endfunction()

# pragmasim_tests(NAME LIBRARY...): the C++ files of the current folder as one doctest program.
function(pragmasim_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE pragmasim_test_main ${ARGN})
  target_compile_definitions(test_${name} PRIVATE PRAGMASIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  pragmasim_settings(test_${name})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()
