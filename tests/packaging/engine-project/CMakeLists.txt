# An engine's own project, with Arbiter from the git URL in ARBITER_URL, or else from an installation.
cmake_minimum_required(VERSION 3.21)
project(EngineProject LANGUAGES CXX)
enable_testing()

if(ARBITER_URL)
  include(FetchContent)
  FetchContent_Declare(Arbiter GIT_REPOSITORY "${ARBITER_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Arbiter)
else()
  find_package(Arbiter 0.1 REQUIRED)
endif()

foreach(target oracle engine arbiter cli gtest rapidcheck)
  if(NOT TARGET Arbiter::${target})
    message(FATAL_ERROR "Arbiter::${target} is missing")
  endif()
endforeach()

arbiter_add_test(stockfish OPTIONS --cases 20 --only 3.7.3.1 --jobs 1 --timeout 60s)

add_executable(minnow IMPORTED)
set_target_properties(minnow PROPERTIES IMPORTED_LOCATION "${MINNOW}")
arbiter_add_test(minnow NAME minnow.new OPTIONS --cases 0 --only castling/another-rook-recaptures --timeout 60s --write-known written.yaml)
arbiter_add_test(minnow NAME minnow.known KNOWN known.yaml OPTIONS --cases 0 --only castling/another-rook-recaptures --timeout 60s)
