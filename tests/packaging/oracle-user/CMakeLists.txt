# Wants the oracle alone: from the git URL in ARBITER_URL, or else from an installation.
cmake_minimum_required(VERSION 3.21)
project(OracleUser LANGUAGES CXX)

if(ARBITER_URL)
  include(FetchContent)
  FetchContent_Declare(Arbiter GIT_REPOSITORY "${ARBITER_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Arbiter)
else()
  find_package(Arbiter 0.1 REQUIRED)
endif()

add_executable(oracle_user main.cpp)
target_link_libraries(oracle_user PRIVATE Arbiter::oracle)
