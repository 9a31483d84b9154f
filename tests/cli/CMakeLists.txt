arbiter_tests(cli arbiter_cli nlohmann_json::nlohmann_json)
add_dependencies(cli_tests misbehaving_engine fake_engine zoo arbiter)
target_compile_definitions(cli_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>" ZOO_PROGRAM="$<TARGET_FILE:zoo>"
                                             FAKE_ENGINE="$<TARGET_FILE:fake_engine>"
                                             MISBEHAVING_ENGINE="$<TARGET_FILE:misbehaving_engine>")
