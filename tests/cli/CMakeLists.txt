arbiter_tests(cli arbiter_cli nlohmann_json::nlohmann_json)
add_dependencies(cli_tests misbehaving_engine arbiter)
target_compile_definitions(cli_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>"
                                             MISBEHAVING_ENGINE="$<TARGET_FILE:misbehaving_engine>")
