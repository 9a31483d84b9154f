arbiter_tests(oracle arbiter_model arbiter_search)
add_dependencies(oracle_tests arbiter)
target_compile_definitions(oracle_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>")
