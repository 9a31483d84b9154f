add_executable(unruly_engine unruly_engine.cpp)
arbiter_compile_options(unruly_engine)
target_link_libraries(unruly_engine PRIVATE arbiter_adapters)

arbiter_tests(pipes arbiter_adapters nlohmann_json::nlohmann_json)
add_dependencies(pipes_tests unruly_engine arbiter)
target_compile_definitions(pipes_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>"
                                               UNRULY_ENGINE="$<TARGET_FILE:unruly_engine>")
