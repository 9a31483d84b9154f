cmake_minimum_required(VERSION 3.21)
project(Arbiter VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Certifies chess programs against the FIDE Laws")

option(ARBITER_ORACLE_ONLY "Build only the oracle, which has no dependencies" OFF)
option(ARBITER_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ARBITER_WERROR "Treat warnings as errors" OFF)
set(ARBITER_TEST_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH "Public test files, which are not ours to ship")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# g++ 12 gives false -Wrestrict warnings at -O3.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)

add_subdirectory(oracle)
if(ARBITER_ORACLE_ONLY)
  return()
endif()

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(yaml-cpp REQUIRED)

foreach(folder model files search specs games generators adapters runner reports cli)
  if(EXISTS "${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  endif()
endforeach()

if(ARBITER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
