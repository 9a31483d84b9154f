# arbiter_add_test(ENGINE [ARGS ARG...] [NAME NAME] [KNOWN FILE] [SPECS PATH...] [OPTIONS OPTION...])
#
# Adds a test that certifies ENGINE, which is an executable target defined earlier, or a program. The test is called
# ENGINE.conformance unless NAME is given, and has the label "arbiter". ARGS go to the engine and OPTIONS to
# `arbiter certify`. KNOWN and SPECS are relative to the current source folder.
function(arbiter_add_test engine)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;KNOWN" "ARGS;SPECS;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "arbiter_add_test: '${arg_UNPARSED_ARGUMENTS}' must follow ARGS, NAME, KNOWN, SPECS or OPTIONS")
  endif()
  if(NOT TARGET Arbiter::arbiter)
    message(FATAL_ERROR "arbiter_add_test needs the arbiter program, but only the oracle was built")
  endif()

  if(NOT DEFINED arg_NAME)
    get_filename_component(arg_NAME "${engine}" NAME)
    string(APPEND arg_NAME ".conformance")
  endif()
  foreach(keyword KNOWN SPECS)
    string(TOLOWER "--${keyword}" option)
    foreach(path IN LISTS arg_${keyword})
      get_filename_component(path "${path}" ABSOLUTE)
      list(APPEND arg_OPTIONS ${option} "${path}")
    endforeach()
  endforeach()
  if(TARGET "${engine}")
    set(engine "$<TARGET_FILE:${engine}>")
  endif()

  add_test(NAME "${arg_NAME}" COMMAND Arbiter::arbiter certify ${arg_OPTIONS} -- "${engine}" ${arg_ARGS})
  set_tests_properties("${arg_NAME}" PROPERTIES LABELS arbiter)
endfunction()
