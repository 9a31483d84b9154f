# What every target of this project shares.

function(arbiter_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD ${ARBITER_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PRIVATE "${Arbiter_SOURCE_DIR}")
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # A request or a fault that is missing from a switch must not compile, in any build.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror=switch
                                             $<$<BOOL:${ARBITER_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
    # With this analysis, g++ 15.2 for Windows at -O1 drops the call of `board_after` from `why_illegal`.
    target_compile_options(${target} PRIVATE -fno-ipa-modref)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX NOGDI WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  endif()
  if(MINGW)
    # A unity file has more sections than the usual kind of object file can hold.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
endfunction()

if(WIN32)
  set(arbiter_other_system posix)
else()
  set(arbiter_other_system windows)
endif()

# The folders of the source. Each may use only those before it.
set(arbiter_layers oracle support model search games specs generators adapters runner reports cli)

# The library arbiter_NAME, from every source file in and below the current folder. Its include/ folder is public.
function(arbiter_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "(/main|_test)\\.cpp$")
  # A folder called posix or windows is for that kind of system alone.
  file(GLOB foreign CONFIGURE_DEPENDS "${arbiter_other_system}/*" "*/${arbiter_other_system}/*")
  list(REMOVE_ITEM sources "" ${foreign})
  add_library(arbiter_${name} STATIC ${sources})
  if(name IN_LIST arbiter_layers)
    set(script "${Arbiter_SOURCE_DIR}/cmake/CheckLayers.cmake")
    add_custom_command(
      OUTPUT layers.checked
      COMMAND "${CMAKE_COMMAND}" "-DROOT=${Arbiter_SOURCE_DIR}" -DLAYER=${name} "-DLAYERS=${arbiter_layers}" -P "${script}"
      COMMAND "${CMAKE_COMMAND}" -E touch layers.checked
      DEPENDS ${sources} "${script}"
      COMMENT "Checking the includes of ${name}/"
      VERBATIM)
    target_sources(arbiter_${name} PRIVATE layers.checked)
  endif()
  arbiter_compile_options(arbiter_${name})
  # With Make too, a static library then compiles beside those it depends on.
  set_target_properties(arbiter_${name} PROPERTIES EXPORT_NAME internal_${name} OPTIMIZE_DEPENDENCIES ON)
  if(name IN_LIST ARBITER_UNOPTIMISED)
    target_compile_options(arbiter_${name} PRIVATE -O0)
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/include")
    target_include_directories(arbiter_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  endif()
endfunction()

# Makes TARGET known as Arbiter::NAME, to FetchContent and to find_package alike.
function(arbiter_publish target name)
  add_library(Arbiter::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endfunction()

# The program NAME_tests, from every *_test.cpp of the current folder, linked to the libraries that follow.
# It is the test NAME. Its suites named Slow* are the test NAME_slow, with the label "slow", which run only on request.
# Those named Heavy* are NAME_heavy, with the label "heavy", which would take too long under a sanitizer.
function(arbiter_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  arbiter_compile_options(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck rapidcheck_gtest)
  target_compile_definitions(${name}_tests PRIVATE ARBITER_SOURCE_DIR="${Arbiter_SOURCE_DIR}"
                                                   ARBITER_TEST_DATA="${ARBITER_TEST_DATA}")
  # The tests' own code takes far longer to optimise than to run.
  target_compile_options(${name}_tests PRIVATE -O0)

  add_test(NAME ${name} COMMAND ${name}_tests "--gtest_filter=-Slow*:*/Slow*:Heavy*")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  foreach(prefix Slow Heavy)
    string(TOLOWER ${prefix} label)
    foreach(source IN LISTS sources)
      file(STRINGS "${source}" found REGEX "(TEST|PROP)[A-Z_]*\\(${prefix}")
      if(found)
        add_test(NAME ${name}_${label} COMMAND ${name}_tests "--gtest_filter=${prefix}*:*/${prefix}*")
        set_tests_properties(${name}_${label} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" LABELS ${label} TIMEOUT 3600)
        break()
      endif()
    endforeach()
  endforeach()
endfunction()

# The test NAME, which runs an interpreter on the arguments that follow. It is skipped, visibly, if the interpreter is
# not on the PATH or the script exits with 77.
function(arbiter_script_test name interpreter)
  set(run_or_skip [[command -v "$0" >/dev/null && exec "$0" "$@" || echo "$0 is not installed" && exit 77]])
  add_test(NAME ${name} COMMAND sh -c "${run_or_skip}" ${interpreter} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()
