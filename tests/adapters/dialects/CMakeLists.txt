file(GLOB fake_sources CONFIGURE_DEPENDS fake/*.cpp)
add_executable(fake_engine ${fake_sources})
arbiter_compile_options(fake_engine)
target_link_libraries(fake_engine PRIVATE arbiter_model fmt::fmt)

arbiter_tests(dialects arbiter_adapters fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(dialects_tests PRIVATE FAKE_ENGINE="$<TARGET_FILE:fake_engine>"
                                                 ARBITER_PROGRAM="$<TARGET_FILE:arbiter>")
add_dependencies(dialects_tests fake_engine arbiter)
