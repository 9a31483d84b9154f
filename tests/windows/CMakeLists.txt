# What `scripts/test --windows` builds with MinGW and runs under Wine: the oracle, the process layer and the drivers.
# The rest of the program needs RapidCheck, of which Debian has no build for Windows.
cmake_minimum_required(VERSION 3.21)
project(ArbiterOnWindows LANGUAGES CXX RC)
get_filename_component(Arbiter_SOURCE_DIR ../.. ABSOLUTE)
set(ARBITER_UNITY ON)
set(ARBITER_WERROR ON)
set(ARBITER_TEST_DATA "${Arbiter_SOURCE_DIR}/../shared/data" CACHE PATH "Public test files, which are not ours to ship")
include(../../cmake/Targets.cmake)
include(../../cmake/Embed.cmake)
include(Dependencies.cmake)
add_link_options(-static)
enable_testing()

foreach(folder oracle support model search adapters)
  add_subdirectory("${Arbiter_SOURCE_DIR}/${folder}" ${folder})
endforeach()
target_include_directories(arbiter_adapters PUBLIC "${Arbiter_SOURCE_DIR}/adapters/include")

function(windows_program name)
  add_executable(${name} ${ARGN})
  arbiter_compile_options(${name})
  target_link_libraries(${name} PRIVATE arbiter_adapters fmt::fmt)
endfunction()

file(GLOB fake_sources CONFIGURE_DEPENDS ../adapters/dialects/fake/*.cpp)
windows_program(fake_engine ${fake_sources})
windows_program(helper helper.cpp ../../cli/windows/arbiter.rc)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp ../oracle/*_test.cpp ../adapters/process/pipes_test.cpp)
list(FILTER sources EXCLUDE REGEX "why_test")
windows_program(windows_tests ${sources} ../../cli/windows/arbiter.rc)
target_link_libraries(windows_tests PRIVATE gmock_main)
target_compile_definitions(windows_tests PRIVATE ARBITER_SOURCE_DIR="${Arbiter_SOURCE_DIR}"
                           ARBITER_TEST_DATA="${ARBITER_TEST_DATA}" FAKE_ENGINE="$<TARGET_FILE:fake_engine>"
                           HELPER="$<TARGET_FILE:helper>")
add_test(NAME windows COMMAND windows_tests "--gtest_filter=-Slow*")
