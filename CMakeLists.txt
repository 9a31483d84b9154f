cmake_minimum_required(VERSION 3.21)
project(Arbiter VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Certifies chess programs against the FIDE Laws")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# g++ 12 gives false -Wrestrict warnings at -O3.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(PROJECT_IS_TOP_LEVEL)
  find_package(GTest QUIET)
endif()
set(tests_by_default OFF)
if(PROJECT_IS_TOP_LEVEL AND TARGET GTest::gmock AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(tests_by_default ON)
endif()
set(unity_by_default OFF)
if(NOT PROJECT_IS_TOP_LEVEL OR CMAKE_BUILD_TYPE STREQUAL "Release")
  set(unity_by_default ON)
endif()

option(ARBITER_ORACLE_ONLY "Build only the oracle, which has no dependencies" OFF)
option(ARBITER_TESTS "Build the tests" ${tests_by_default})
option(ARBITER_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(ARBITER_UNITY "Compile each target as one file: quicker from scratch, slower after an edit" ${unity_by_default})
option(ARBITER_WERROR "Treat warnings as errors" OFF)
set(ARBITER_UNOPTIMISED "" CACHE STRING "Folders to compile with -O0, where optimising takes longer than it saves")
set(ARBITER_TEST_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH "Public test files, which are not ours to ship")

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
include(cmake/ArbiterAddTest.cmake)

# docs/install.md lists the public targets, Arbiter::*.
add_subdirectory(oracle)
arbiter_publish(arbiter_oracle oracle)
# So that it links into a shared library, such as a binding for another language.
set_target_properties(arbiter_oracle PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(arbiter_oracle PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# Unrolls the short loops over directions, which makes the oracle a tenth quicker with no change to its code.
target_compile_options(arbiter_oracle PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-fpeel-loops>)

add_library(arbiter_engine INTERFACE)
target_compile_features(arbiter_engine INTERFACE cxx_std_17)
target_include_directories(arbiter_engine INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/adapters/include>")
arbiter_publish(arbiter_engine engine)

if(NOT ARBITER_ORACLE_ONLY)
  include(cmake/ArbiterDependencies.cmake)
  if(ARBITER_MISSING AND PROJECT_IS_TOP_LEVEL)
    message(FATAL_ERROR "Not found: ${ARBITER_MISSING}. docs/install.md lists the packages, and scripts/run installs "
                        "them. The oracle alone needs none: -DARBITER_ORACLE_ONLY=ON")
  elseif(ARBITER_MISSING)
    message(STATUS "Arbiter: building the oracle alone. The rest needs ${ARBITER_MISSING}")
  else()
    list(SUBLIST arbiter_layers 1 -1 arbiter_folders)
    list(TRANSFORM arbiter_folders REPLACE "specs" "specs/loader" OUTPUT_VARIABLE source_folders)
    foreach(folder IN LISTS source_folders)
      add_subdirectory(${folder})
    endforeach()
    arbiter_publish(arbiter_cli cli)
    add_executable(Arbiter::arbiter ALIAS arbiter)

    # The user links the GoogleTest that their project already has.
    add_library(arbiter_gtest INTERFACE)
    target_link_libraries(arbiter_gtest INTERFACE arbiter_cli)
    arbiter_publish(arbiter_gtest gtest)

    add_library(arbiter_rapidcheck INTERFACE)
    target_link_libraries(arbiter_rapidcheck INTERFACE arbiter_cli rapidcheck)
    arbiter_publish(arbiter_rapidcheck rapidcheck)

    if(ARBITER_TESTS)
      enable_testing()
      add_subdirectory(tests)
    endif()
  endif()
endif()

if(ARBITER_INSTALL)
  include(cmake/Install.cmake)
endif()
