add_library(fuzz_targets STATIC notation_targets.cpp document_targets.cpp reply_target.cpp)
arbiter_compile_options(fuzz_targets)
target_link_libraries(fuzz_targets PUBLIC arbiter_runner arbiter_reports)

arbiter_tests(fuzz fuzz_targets)

# scripts/fuzz builds this one.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(arbiter_fuzzer main.cpp)
  arbiter_compile_options(arbiter_fuzzer)
  target_link_libraries(arbiter_fuzzer PRIVATE fuzz_targets)
  target_link_options(arbiter_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
