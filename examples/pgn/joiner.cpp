#include "joiner.hpp"

#include <string_view>
#include <utility>

namespace pgn_example {

std::streamsize Joiner::xsputn(const char* bytes, std::streamsize size) {
  if (size == 0) return 0;
  if (std::exchange(owes_line_end_, false)) target_ << "\n\n";
  // In UTF-16, a line may end with a zero byte.
  within_line_ = std::string_view("\n\r\0", 3).find(bytes[size - 1]) == std::string_view::npos;
  return target_.write(bytes, size) ? size : 0;
}

}  // namespace pgn_example
