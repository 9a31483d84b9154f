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
