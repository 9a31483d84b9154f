arbiter_tests(reports arbiter_reports nlohmann_json::nlohmann_json pugixml::pugixml)

find_program(ARBITER_NODE node)
if(ARBITER_NODE)
  add_test(NAME reports_browser COMMAND "${ARBITER_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/browser.test.mjs")
  set_tests_properties(reports_browser PROPERTIES ENVIRONMENT "ARBITER=$<TARGET_FILE:arbiter>" SKIP_RETURN_CODE 77)
endif()
