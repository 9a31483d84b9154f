arbiter_library(support)
target_link_libraries(arbiter_support PUBLIC yaml-cpp PRIVATE fmt::fmt ICU::uc ICU::data LibArchive::LibArchive OpenSSL::Crypto)

if(WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  message(FATAL_ERROR "On Windows, g++ 13 or later is needed: g++ 12 garbles letters outside ASCII in paths.")
endif()
