pragmasim_stage(cli pragmasim_driver pragmasim_project pragmasim_reduce pragmasim_views
                pragmasim_lab nlohmann_json::nlohmann_json ${GMP_LIBRARY})
target_compile_definitions(pragmasim_cli PRIVATE PRAGMASIM_VERSION="${PROJECT_VERSION}")

pragmasim_program(pragmasim main.cpp pragmasim_cli)
# Symbols and unused code are a tenth of the file. To profile, build RelWithDebInfo.
target_link_options(pragmasim PRIVATE $<$<CONFIG:Release>:-s -Wl,--gc-sections>)
if(NOT EMSCRIPTEN)
  # Loading the C++ library would be over a tenth of a lesson's time.
  target_link_options(pragmasim PRIVATE
    $<$<CONFIG:Release>:-static-libstdc++ -static-libgcc -Wl,-z,pack-relative-relocs>)
  include(${PROJECT_SOURCE_DIR}/cmake/Install.cmake)
endif()
