arbiter_library(reports)
target_link_libraries(arbiter_reports PUBLIC arbiter_model arbiter_files
                                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
