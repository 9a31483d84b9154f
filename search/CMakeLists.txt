arbiter_library(search)
target_link_libraries(arbiter_search PUBLIC arbiter_oracle PRIVATE Threads::Threads)
