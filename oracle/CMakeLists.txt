arbiter_library(oracle)
