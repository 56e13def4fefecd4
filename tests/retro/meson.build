sources += files('can_reach.cpp', 'plain_generator.cpp', 'reach_arguments.cpp', 'unmoves.cpp')
