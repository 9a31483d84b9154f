# Static libraries built with a sanitizer link only into programs built with it, so our flags are passed on.
set(environment "ARBITER_BUILD=${Arbiter_BINARY_DIR}" "CXX=${CMAKE_CXX_COMPILER}" "CXXFLAGS=${CMAKE_CXX_FLAGS}"
                "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
set(routes fetch action)
if(TARGET arbiter_static AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  list(APPEND routes download)
endif()
if(ARBITER_INSTALL)
  list(APPEND routes install deb)
endif()
foreach(route IN LISTS routes)
  add_test(NAME packaging_${route} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${route}.sh")
  set_tests_properties(packaging_${route} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 LABELS packaging)
endforeach()
add_test(NAME packaging_fetch_whole COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/fetch.sh" --whole)
set_tests_properties(packaging_fetch_whole PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 LABELS slow)

# The install test builds this example as its users do. Here it is only listed, for clang-tidy.
file(GLOB example CONFIGURE_DEPENDS "${Arbiter_SOURCE_DIR}/examples/in-process/*.cpp")
add_library(in_process_example OBJECT EXCLUDE_FROM_ALL ${example})
arbiter_compile_options(in_process_example)
target_link_libraries(in_process_example PRIVATE Arbiter::cli Arbiter::gtest Arbiter::rapidcheck GTest::gtest)
