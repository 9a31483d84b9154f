arbiter_tests(reports arbiter_reports nlohmann_json::nlohmann_json pugixml::pugixml)

foreach(subject browser commands)
  arbiter_script_test(reports_${subject} node "${CMAKE_CURRENT_SOURCE_DIR}/${subject}.test.mjs")
  set_tests_properties(reports_${subject} PROPERTIES ENVIRONMENT "ARBITER=$<TARGET_FILE:arbiter>;ZOO=$<TARGET_FILE:zoo>")
endforeach()
arbiter_script_test(reports_boards python3 "${CMAKE_CURRENT_SOURCE_DIR}/rulebook_boards_test.py" "$<TARGET_FILE:arbiter>")
set_tests_properties(reports_browser reports_boards PROPERTIES LABELS heavy)
