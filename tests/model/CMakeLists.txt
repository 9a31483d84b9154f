arbiter_tests(model arbiter_model)
