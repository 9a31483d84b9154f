arbiter_tests(reports arbiter_reports nlohmann_json::nlohmann_json pugixml::pugixml)

find_program(ARBITER_NODE node)
if(ARBITER_NODE)
  foreach(subject browser commands)
    add_test(NAME reports_${subject} COMMAND "${ARBITER_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/${subject}.test.mjs")
    set_tests_properties(reports_${subject} PROPERTIES SKIP_RETURN_CODE 77
                                                       ENVIRONMENT "ARBITER=$<TARGET_FILE:arbiter>;ZOO=$<TARGET_FILE:zoo>")
  endforeach()
endif()
