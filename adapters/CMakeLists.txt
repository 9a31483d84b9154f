arbiter_library(adapters)
target_link_libraries(arbiter_adapters PUBLIC arbiter_model Threads::Threads PRIVATE arbiter_search fmt::fmt yaml-cpp)

file(GLOB profiles CONFIGURE_DEPENDS profiles/*.yaml)
arbiter_embed(arbiter_adapters profile_files "${CMAKE_CURRENT_SOURCE_DIR}/profiles" ${profiles})

file(GLOB shims CONFIGURE_DEPENDS shims/*.mjs shims/*.py)
arbiter_embed(arbiter_adapters embedded_shims "${CMAKE_CURRENT_SOURCE_DIR}/shims" ${shims})
