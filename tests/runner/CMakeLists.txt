arbiter_tests(runner arbiter_runner arbiter_zoo)
set_tests_properties(runner PROPERTIES LABELS threads)
set_tests_properties(runner_heavy PROPERTIES COST 900)
target_compile_definitions(runner_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>" ZOO_PROGRAM="$<TARGET_FILE:zoo>")
add_dependencies(runner_tests arbiter zoo)

add_executable(detection_benchmark EXCLUDE_FROM_ALL ../benchmarks/detection.cpp)
arbiter_compile_options(detection_benchmark)
target_link_libraries(detection_benchmark PRIVATE arbiter_runner arbiter_zoo)
