sources += files('plain_generator.cpp', 'unmoves.cpp')

libraries += static_library('retro-allocations', '../support/allocations.cpp')
