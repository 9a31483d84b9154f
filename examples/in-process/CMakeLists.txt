cmake_minimum_required(VERSION 3.21)
project(Perch LANGUAGES CXX)
enable_testing()

find_package(Arbiter 0.1 REQUIRED COMPONENTS cli gtest rapidcheck)
find_package(GTest REQUIRED)

add_library(perch board.cpp)
target_compile_features(perch PUBLIC cxx_std_20)

# The whole command line, with the engine inside: perch_arbiter certify
add_executable(perch_arbiter main.cpp)
target_link_libraries(perch_arbiter PRIVATE perch Arbiter::cli)

# A GoogleTest test for each spec and property.
add_executable(perch_tests rules_test.cpp)
target_link_libraries(perch_tests PRIVATE perch Arbiter::gtest GTest::gtest_main)
add_test(NAME perch_rules COMMAND perch_tests)

# Properties of your own. One of these fails on purpose, so they are built only on request.
add_executable(perch_properties EXCLUDE_FROM_ALL properties_test.cpp)
target_link_libraries(perch_properties PRIVATE perch Arbiter::rapidcheck GTest::gtest_main)
