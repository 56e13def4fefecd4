# What Doxygen must not see in a header. Every line stays where it was.

# It cannot parse these. The reference takes its declarations from the header itself.
/^#/!s/CHESSRULES_DETAIL_[A-Z0-9_]+//g
s/explicit\(!?[^()]*\)/explicit/
# It wants a group to be closed, so headers.py reads these.
s|/// @name .*||
# It drops a percent sign before a word, as in `[%clk]`. doxygen.py puts it back.
\|///|s/%/％/g
# It must know the namespace of `std::hash`.
s/^#pragma once/namespace std {}/
