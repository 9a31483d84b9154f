arbiter_tests(specs arbiter_specs arbiter_search arbiter_generators nlohmann_json::nlohmann_json)
add_dependencies(specs_tests arbiter)
target_compile_definitions(specs_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>")

arbiter_script_test(specs_schema python3 "${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py" "$<TARGET_FILE:arbiter>")
