#include "terminal.hpp"

#include <cstddef>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace example {
namespace {

constexpr bool is_printable(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  const bool surrogate = c >= 0xD800 && c <= 0xDFFF;
  return !control && !breaks_or_reorders && !surrogate && c <= 0x10FFFF;
}

// The length in bytes of the printable character that starts `text`, or 0 if none does.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return is_printable(lead) ? 1 : 0;
  if (lead < 0xC0 || lead >= 0xF8) return 0;

  std::size_t length = 2;
  if (lead >= 0xE0) ++length;
  if (lead >= 0xF0) ++length;
  if (text.size() < length) return 0;

  char32_t c = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80) return 0;
    c = (c << 6U) | (byte & 0x3FU);
  }
  // An overlong form could smuggle a control character past a lenient terminal.
  constexpr char32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
  return c >= least_of_length[length] && is_printable(c) ? length : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string shown;
  while (!text.empty()) {
    if (const std::size_t length = printable_length(text); length != 0) {
      shown += text.substr(0, length);
      text.remove_prefix(length);
    } else {
      const auto byte = static_cast<unsigned char>(text.front());
      shown += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
      text.remove_prefix(1);
    }
  }
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (;;) {
    const std::size_t end = text.find_first_of("\t\r\n");
    shown += printable(text.substr(0, end));
    if (end == std::string_view::npos) return shown;
    if (text.substr(end, 2) != "\r\n") shown += text[end] == '\t' ? '\t' : '\n';
    text.remove_prefix(end + 1);
  }
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  constexpr std::string_view spaces = " \t\r";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view environment(const char* variable) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

bool is_terminal(Stream stream) {
  const int descriptor = static_cast<int>(stream);
#ifdef _WIN32
  return _isatty(descriptor) != 0;
#else
  return isatty(descriptor) != 0;
#endif
}

bool is_capable_terminal() { return is_terminal(Stream::output) && environment("TERM") != "dumb"; }

}  // namespace example
