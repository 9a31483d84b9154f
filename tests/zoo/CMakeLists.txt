arbiter_library(zoo)
target_include_directories(arbiter_zoo PUBLIC "${Arbiter_SOURCE_DIR}/adapters/include")

add_executable(zoo main.cpp)
arbiter_compile_options(zoo)
target_link_libraries(zoo PRIVATE arbiter_zoo)

arbiter_tests(zoo arbiter_zoo)
target_compile_definitions(zoo_tests PRIVATE ZOO_PROGRAM="$<TARGET_FILE:zoo>")
add_dependencies(zoo_tests zoo)
