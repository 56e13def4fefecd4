sources += files('policy.cpp')
