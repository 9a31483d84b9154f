arbiter_library(files)
target_link_libraries(arbiter_files PUBLIC arbiter_model yaml-cpp PRIVATE fmt::fmt)
