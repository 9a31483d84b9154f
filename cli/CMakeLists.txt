arbiter_library(cli)
target_compile_definitions(arbiter_cli PRIVATE ARBITER_VERSION="${Arbiter_VERSION}")
target_link_libraries(arbiter_cli PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_link_libraries(arbiter_cli PUBLIC arbiter_runner arbiter_reports)

add_executable(arbiter main.cpp)
arbiter_compile_options(arbiter)
target_link_libraries(arbiter PRIVATE arbiter_cli)
set_target_properties(arbiter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${Arbiter_BINARY_DIR}")

if(WIN32)
  enable_language(RC)
  target_sources(arbiter PRIVATE windows/arbiter.rc)
  # The compiler's own libraries are on no user's machine.
  target_link_options(arbiter PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(../cmake/StaticProgram.cmake)
endif()
