arbiter_tests(games arbiter_games nlohmann_json::nlohmann_json)
target_compile_definitions(games_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>")
add_dependencies(games_tests arbiter)
