add_executable(misbehaving_engine misbehaving_engine.cpp)
arbiter_compile_options(misbehaving_engine)
target_link_libraries(misbehaving_engine PRIVATE arbiter_adapters)

# Each test program costs compile time, so these two also hold the tests of the other folders.
add_subdirectory(native)
add_subdirectory(dialects)
file(GLOB native_sources CONFIGURE_DEPENDS process/*_test.cpp in_process/*_test.cpp)
target_sources(native_tests PRIVATE ${native_sources})
file(GLOB dialect_sources CONFIGURE_DEPENDS *_test.cpp uci/*_test.cpp xboard/*_test.cpp perftree/*_test.cpp)
target_sources(dialects_tests PRIVATE ${dialect_sources})

# The process layer once more, as macOS and the BSDs get it: without the calls that only Linux has.
file(GLOB posix_sources CONFIGURE_DEPENDS ../../adapters/process/*.cpp ../../adapters/process/posix/*.cpp)
add_executable(posix_tests ${posix_sources} process/pipes_test.cpp process/process_test.cpp)
arbiter_compile_options(posix_tests)
target_compile_options(posix_tests PRIVATE -O0)
target_compile_definitions(posix_tests PRIVATE ARBITER_POSIX_ONLY MISBEHAVING_ENGINE="$<TARGET_FILE:misbehaving_engine>")
target_link_libraries(posix_tests PRIVATE arbiter_model fmt::fmt Threads::Threads GTest::gmock GTest::gtest_main)
add_dependencies(posix_tests misbehaving_engine)
add_test(NAME posix COMMAND posix_tests)
