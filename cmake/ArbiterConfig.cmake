# find_package(Arbiter [COMPONENTS oracle engine arbiter cli gtest rapidcheck]). Each is the target Arbiter::COMPONENT.
# Only the last three need other libraries. With no COMPONENTS, they are defined where those libraries are found.
include("${CMAKE_CURRENT_LIST_DIR}/ArbiterCore.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ArbiterAddTest.cmake")

set(ARBITER_MISSING "")
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/ArbiterInProcess.cmake"
   AND (NOT Arbiter_FIND_COMPONENTS OR Arbiter_FIND_COMPONENTS MATCHES "cli|gtest|rapidcheck"))
  if(CMAKE_CXX_COMPILER_LOADED)
    include("${CMAKE_CURRENT_LIST_DIR}/ArbiterDependencies.cmake")
  else()
    set(ARBITER_MISSING "the language CXX")
  endif()
  if(NOT ARBITER_MISSING)
    include("${CMAKE_CURRENT_LIST_DIR}/ArbiterInProcess.cmake")
  endif()
endif()

foreach(arbiter_component IN LISTS Arbiter_FIND_COMPONENTS)
  if(TARGET Arbiter::${arbiter_component})
    set(Arbiter_${arbiter_component}_FOUND TRUE)
  elseif(Arbiter_FIND_REQUIRED_${arbiter_component})
    set(Arbiter_FOUND FALSE)
    set(Arbiter_NOT_FOUND_MESSAGE "This installation has no component '${arbiter_component}'")
    if(ARBITER_MISSING)
      set(Arbiter_NOT_FOUND_MESSAGE "The component '${arbiter_component}' needs ${ARBITER_MISSING}")
    endif()
  endif()
endforeach()
