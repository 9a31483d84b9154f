arbiter_tests(release arbiter_runner arbiter_zoo nlohmann_json::nlohmann_json)
target_compile_definitions(release_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>"
                                                 ZOO_PROGRAM="$<TARGET_FILE:zoo>")
add_dependencies(release_tests arbiter zoo)
# The build for ThreadSanitizer is clang's, so it shows that a seed gives the same cases under both compilers.
add_test(NAME release_stream COMMAND release_tests "--gtest_filter=*Stream*")
set_tests_properties(release_stream PROPERTIES LABELS threads)

# Built as a user builds it: it sees the public headers and nothing else.
add_executable(release_program program/main.cpp)
target_link_libraries(release_program PRIVATE Arbiter::oracle Arbiter::cli Arbiter::gtest GTest::gtest)
add_test(NAME release_program COMMAND release_program "--gtest_filter=Release.*:*property__en_passant*")
