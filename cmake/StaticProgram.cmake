# The target arbiter_static, which scripts/package builds with g++ on Debian. It is the same object code as `arbiter`,
# linked so that it needs no shared library.

# Debian has no static fmt, so its functions are compiled from its headers, and kept though this file calls none.
file(CONFIGURE OUTPUT static_fmt.cpp CONTENT "#include <fmt/format.h>\n")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/static_fmt.cpp" PROPERTIES
                            COMPILE_OPTIONS "-DFMT_HEADER_ONLY;-O1;-fno-inline;-fkeep-inline-functions")
add_library(arbiter_static_fmt STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/static_fmt.cpp")
target_compile_features(arbiter_static_fmt PRIVATE cxx_std_20)

add_executable(arbiter_static EXCLUDE_FROM_ALL main.cpp)
arbiter_compile_options(arbiter_static)
target_include_directories(arbiter_static PRIVATE include ../adapters/include)
# By file, since the targets would bring their shared libraries along. Each comes before those that it uses.
set(libraries ${arbiter_layers})
list(REVERSE libraries)
list(TRANSFORM libraries PREPEND arbiter_)
add_dependencies(arbiter_static ${libraries})
list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
list(APPEND libraries arbiter_static_fmt -lrapidcheck -lyaml-cpp -lpugixml -licuuc -licudata -lcrypto -larchive -lnettle
     -lzstd -llzma -lbz2 -lz)
target_link_libraries(arbiter_static PRIVATE ${libraries} -pthread)
target_link_options(arbiter_static PRIVATE -static -s LINKER:--gc-sections)
set_target_properties(arbiter_static PROPERTIES OUTPUT_NAME arbiter
                                                RUNTIME_OUTPUT_DIRECTORY "${Arbiter_BINARY_DIR}/static")
