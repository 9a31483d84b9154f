arbiter_library(games)
target_link_libraries(arbiter_games PUBLIC arbiter_model arbiter_search PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
