sources += files('plain_generator.cpp', 'unmoves.cpp')
