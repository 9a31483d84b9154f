# The libraries for Windows, from what scripts/test has put in the folder DEPENDENCIES: conda-forge's builds of those
# that are written in C, and Debian's sources of the others.
find_package(Threads REQUIRED)

foreach(pair ICU::uc=icuuc ICU::data=icudt LibArchive::LibArchive=archive OpenSSL::Crypto=libcrypto)
  string(REPLACE "=" ";" pair ${pair})
  list(POP_FRONT pair target file)
  add_library(${target} UNKNOWN IMPORTED)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${DEPENDENCIES}/conda/Library/lib/${file}.lib"
                                             INTERFACE_INCLUDE_DIRECTORIES "${DEPENDENCIES}/conda/Library/include")
endforeach()

add_library(fmt STATIC "${DEPENDENCIES}/fmtlib/src/format.cc")
target_include_directories(fmt SYSTEM PUBLIC "${DEPENDENCIES}/fmtlib/include")
add_library(fmt::fmt ALIAS fmt)

file(GLOB sources "${DEPENDENCIES}/yaml-cpp/src/*.cpp")
add_library(yaml-cpp STATIC ${sources})
target_include_directories(yaml-cpp SYSTEM PUBLIC "${DEPENDENCIES}/yaml-cpp/include")
set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# This version counts on other headers to include <cstdint>.
target_compile_options(yaml-cpp PRIVATE -include cstdint)

set(google /usr/src/googletest)
add_library(gmock_main STATIC ${google}/googletest/src/gtest-all.cc ${google}/googlemock/src/gmock-all.cc
                              ${google}/googlemock/src/gmock_main.cc)
target_include_directories(gmock_main SYSTEM PUBLIC ${google}/googletest/include ${google}/googlemock/include
                                             PRIVATE ${google}/googletest ${google}/googlemock)
set_target_properties(gmock_main PROPERTIES UNITY_BUILD ON)
