arbiter_library(reports)
file(GLOB assets CONFIGURE_DEPENDS assets/*.css assets/*.js assets/*.svg)
arbiter_embed(arbiter_reports page_assets "${CMAKE_CURRENT_SOURCE_DIR}/assets" ${assets})
target_link_libraries(arbiter_reports PUBLIC arbiter_specs
                                      PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
