arbiter_library(runner)
target_link_libraries(arbiter_runner PUBLIC arbiter_adapters arbiter_games arbiter_generators arbiter_search
                                            arbiter_specs Threads::Threads)
target_compile_definitions(arbiter_runner PRIVATE ARBITER_VERSION="${Arbiter_VERSION}")
