arbiter_library(specs)
target_link_libraries(arbiter_specs PUBLIC arbiter_model arbiter_files PRIVATE fmt::fmt)

file(GLOB scenario_files CONFIGURE_DEPENDS *.yaml)
arbiter_embed(arbiter_specs embedded_scenarios "${Arbiter_SOURCE_DIR}" ${scenario_files})
arbiter_embed(arbiter_specs embedded_clauses "${Arbiter_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/clauses.tsv")
arbiter_embed(arbiter_specs embedded_schema "${Arbiter_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/scenario.schema.json")
