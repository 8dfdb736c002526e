# Note [WebAssembly]
# The playground runs the whole command line, compiled by Emscripten: see scripts/emscripten.sh.
# - A browser has no processes, threads or signals. Each file in the folders here stands in for the
#   one of the same path in src/, and no other file knows the difference.
# - The code is compiled with 64-bit pointers, as everywhere else, so `size_t`, GMP's limbs and the
#   machine's words keep their width. Binaryen then narrows each address to 32 bits (MEMORY64=2),
#   and the result runs in browsers that have no 64-bit memory.
# - A browser's stack is small. Where the browser can switch stacks, a deep walk over a term goes on
#   on a new one: see base/stack_level.h.
# - The library image holds the standard library's layouts and hashes, so it is made by a
#   WebAssembly `compile_library`, under Node.

if(NOT EMSCRIPTEN)
  # Nothing links them. This only keeps them in step with the headers that they implement.
  file(GLOB_RECURSE stand_ins CONFIGURE_DEPENDS *.cpp)
  pragmasim_library(wasm SOURCES ${stand_ins} LINKS pragmasim_cli)
  target_include_directories(pragmasim_wasm BEFORE PRIVATE .)
  return()
endif()

target_include_directories(pragmasim_eval BEFORE PRIVATE .)
# Only the tail calls of Note [Dispatch]. LLVM 21 miscompiles those that it chooses itself: it frees
# the frame that holds a structure which is passed by value.
target_compile_options(pragmasim_eval PRIVATE -mtail-call -fno-optimize-sibling-calls)
# Boost 1.74 does not know that libc++ has dropped std::unary_function.
target_compile_definitions(pragmasim_core PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)

foreach(program compile_library pragmasim)
  # This stack holds only what has its address taken. The calls are on the browser's own.
  target_link_options(${program} PRIVATE -sSTACK_SIZE=64MB -Wl,--stack-first -sINITIAL_MEMORY=112MB
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -O1 -sASSERTIONS=0 -Wno-version-check)
endforeach()

target_link_options(compile_library PRIVATE -sNODERAWFS -sEXIT_RUNTIME)

# web/src/engine-process.ts is the other side of these.
target_link_options(pragmasim PRIVATE -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
                    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8)
# The code shrinks by a tenth. Emscripten's own -O2 would also rename the imports.
target_link_options(pragmasim PRIVATE -sBINARYEN_EXTRA_PASSES=-O1)
set_target_properties(pragmasim PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
file(MAKE_DIRECTORY ${PRAGMASIM_ENGINE_FOLDER})

# See Note [One loop for all instructions] in that script.
set(merge_handlers ${PROJECT_SOURCE_DIR}/web/site/merge-handlers.js)
set(linked_code ${CMAKE_CURRENT_BINARY_DIR}/pragmasim.wasm)
set(code ${PRAGMASIM_ENGINE_FOLDER}/pragmasim.wasm)
add_custom_command(OUTPUT ${code} ${PRAGMASIM_ENGINE_FOLDER}/pragmasim.mjs
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:pragmasim> ${PRAGMASIM_ENGINE_FOLDER}/
                   COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${merge_handlers} ${linked_code} ${code}
                   DEPENDS pragmasim ${merge_handlers}
                   COMMENT "Merging the machine's instructions into one loop")

# libdeflate makes it 4% smaller than gzip does.
set(packed_image ${PRAGMASIM_ENGINE_FOLDER}/library.image.gz)
add_custom_command(OUTPUT ${packed_image}
                   COMMAND libdeflate-gzip -10 < ${PROJECT_BINARY_DIR}/library.image > ${packed_image}
                   DEPENDS library_image ${PROJECT_BINARY_DIR}/library.image
                   COMMENT "Compressing the library image")
add_custom_target(engine DEPENDS ${code} ${packed_image})
