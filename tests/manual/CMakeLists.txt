arbiter_script_test(tutorial python3 "${CMAKE_CURRENT_SOURCE_DIR}/follow_page.py"
                    "${Arbiter_SOURCE_DIR}/docs/tutorial.md" $<TARGET_FILE:arbiter>)
set_tests_properties(tutorial PROPERTIES LABELS heavy)
