cmake_minimum_required(VERSION 3.22)
project(pragmasim VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Shows what an inlining or specialisation pragma does to a Haskell program")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(CTest)
include(cmake/Stage.cmake)
include(cmake/Dependencies.cmake)

# In the order of a program's way through them.
foreach(folder src/base src/core src/syntax src/names src/deriving src/types src/desugar passes src/eval
               src/driver src/project src/advise src/verify src/reduce src/views src/lab src/cli
               src/wasm tests)
  add_subdirectory(${folder})
endforeach()

# Little of the time goes to these stages, so small code serves them better than fast code.
foreach(stage grammar names deriving desugar loader driver project advise verify reduce views
              lab cli)
  target_compile_options(pragmasim_${stage} PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()
