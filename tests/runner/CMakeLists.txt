arbiter_tests(runner arbiter_runner arbiter_reports arbiter_zoo)
# In two halves, so that both cores work under ThreadSanitizer.
add_test(NAME runner_2 COMMAND runner_tests "--gtest_filter=-Slow*:Heavy*")
set_tests_properties(runner PROPERTIES LABELS threads ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=0")
set_tests_properties(runner_2 PROPERTIES LABELS threads ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=1")
# The slow ones in three parts, so that none reaches the time limit of a test.
set_tests_properties(runner_slow PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=0")
foreach(part 1 2)
  add_test(NAME runner_slow_${part} COMMAND runner_tests "--gtest_filter=Slow*:*/Slow*")
  set_tests_properties(runner_slow_${part} PROPERTIES LABELS slow TIMEOUT 3600
                                                      ENVIRONMENT "GTEST_TOTAL_SHARDS=3;GTEST_SHARD_INDEX=${part}")
endforeach()
set_tests_properties(runner_heavy PROPERTIES COST 900)
target_compile_definitions(runner_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>" ZOO_PROGRAM="$<TARGET_FILE:zoo>")
add_dependencies(runner_tests arbiter zoo)

add_executable(detection_benchmark EXCLUDE_FROM_ALL ../benchmarks/detection.cpp)
arbiter_compile_options(detection_benchmark)
target_link_libraries(detection_benchmark PRIVATE arbiter_runner arbiter_zoo)

add_executable(known_benchmark EXCLUDE_FROM_ALL ../benchmarks/known_findings.cpp)
arbiter_compile_options(known_benchmark)
target_link_libraries(known_benchmark PRIVATE arbiter_runner arbiter_reports arbiter_zoo)

add_executable(search_benchmark EXCLUDE_FROM_ALL ../benchmarks/searches.cpp)
arbiter_compile_options(search_benchmark)
target_link_libraries(search_benchmark PRIVATE arbiter_runner arbiter_zoo)
target_compile_definitions(search_benchmark PRIVATE ZOO_PROGRAM="$<TARGET_FILE:zoo>")
add_dependencies(search_benchmark zoo)
