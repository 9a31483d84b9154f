# A library of its own, because it has to be optimised and tests are not.
add_library(search_audit STATIC audit.cpp region_audit.cpp positions.cpp)
arbiter_compile_options(search_audit)
target_link_libraries(search_audit PUBLIC arbiter_search)

arbiter_tests(search search_audit)
add_dependencies(search_tests arbiter)
target_compile_definitions(search_tests PRIVATE ARBITER_PROGRAM="$<TARGET_FILE:arbiter>")
