arbiter_tests(generators arbiter_generators arbiter_runner)

# Reads the source, so it also sees the paths that no checksum reaches. The one match must be the planted one.
find_program(CLANG_QUERY clang-query-19)
if(CLANG_QUERY)
  set(root "${Arbiter_SOURCE_DIR}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/generators/*.cpp")
  list(TRANSFORM sources REPLACE "^.+$" "#include \"\\0\"\n")
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/draw_order.cpp" ${sources}
       "int planted(arbiter::Rng& rng) { return rng.below(2) - rng.below(3); }\n")
  add_test(NAME draw_order COMMAND "${CLANG_QUERY}" -f "${CMAKE_CURRENT_SOURCE_DIR}/draw_order.query" draw_order.cpp --
                                   -std=c++20 "-I${root}" "-I${root}/oracle/include")
  set_tests_properties(draw_order PROPERTIES PASS_REGULAR_EXPRESSION "planted.*\n1 match\\." FAIL_REGULAR_EXPRESSION "error:")
else()
  add_test(NAME draw_order COMMAND sh -c "echo 'clang-query-19 was not found' && exit 77")
endif()
set_tests_properties(draw_order PROPERTIES SKIP_RETURN_CODE 77 LABELS heavy)
