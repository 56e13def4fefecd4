#include "status_line.hpp"

#include <cstdio>

namespace example {

void StatusLine::show(const std::string& text) {
  drawn_ = Clock::now();
  if (text.size() > width_) width_ = text.size();
  std::fprintf(stderr, "%-*s\r", static_cast<int>(width_), text.c_str());
}

void StatusLine::clear() {
  if (width_ > 0) std::fprintf(stderr, "%*s\r", static_cast<int>(width_), "");
  width_ = 0;
}

}  // namespace example
