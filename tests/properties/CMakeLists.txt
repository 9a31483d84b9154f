arbiter_tests(properties Arbiter::rapidcheck arbiter_zoo nlohmann_json::nlohmann_json)
add_dependencies(properties_tests arbiter)
target_compile_definitions(properties_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>")

# With no seed given, RapidCheck takes a fresh one and prints it.
add_test(NAME properties_fresh_seed COMMAND properties_tests "--gtest_filter=Laws.*:FastBoard.*:Zoo.*")
set_tests_properties(properties_fresh_seed PROPERTIES ENVIRONMENT "RC_PARAMS=max_success=3000" LABELS slow)

add_executable(property_benchmark EXCLUDE_FROM_ALL ../benchmarks/properties.cpp)
arbiter_compile_options(property_benchmark)
target_link_libraries(property_benchmark PRIVATE Arbiter::rapidcheck arbiter_zoo)
