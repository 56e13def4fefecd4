#pragma once

// What the libFuzzer targets share. A target aborts when the library breaks a promise.

#include <chessrules/rules.hpp>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>

namespace fuzz {

inline void require(bool kept, const char* promise, std::string_view evidence = "") {
  if (kept) return;
  std::fprintf(stderr, "Broken promise: %s\n%s\n", promise, std::string(evidence).c_str());
  std::abort();
}

// The value of what must not have been refused.
template <class T>
T accepted(chessrules::Result<T> result, const char* promise, std::string_view evidence = "") {
  if (!result) require(false, promise, result.error().message().append("\n").append(evidence));
  return std::move(result).value();
}

// The fuzzer's bytes, taken from the front. Past their end come zeros and empty lines.
class Input {
 public:
  explicit Input(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  [[nodiscard]] std::string_view rest() const { return rest_; }

  unsigned byte() {
    if (done()) return 0;
    const auto value = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return value;
  }

  std::string_view until(char mark) {
    const std::string_view part = rest_.substr(0, rest_.find(mark));
    rest_.remove_prefix(part.size());
    byte();
    return part;
  }

 private:
  std::string_view rest_;
};

// A stream's buffer that gives `text` a few bytes at a time, as a slow pipe does.
class Trickle : public std::streambuf {
 public:
  Trickle(std::string_view text, std::size_t step) : rest_(text), step_(step) {}

 private:
  int_type underflow() override {
    if (rest_.empty()) return traits_type::eof();
    piece_ = rest_.substr(0, step_);
    rest_.remove_prefix(piece_.size());
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return traits_type::to_int_type(piece_.front());
  }

  std::string_view rest_;
  std::size_t step_;
  std::string piece_;
};

// Whether `text` is valid UTF-8 with no C0 or C1 control character but those in `allowed`.
inline bool is_clean(std::string_view text, std::string_view allowed = "") {
  for (Input in(text); !in.done();) {
    unsigned code = in.byte();
    if (code < 0x80) {
      const bool control = code < 0x20 || code == 0x7f;
      if (control && allowed.find(static_cast<char>(code)) == std::string_view::npos) return false;
      continue;
    }
    if (code < 0xc0 || code >= 0xf8) return false;
    const unsigned following = 1U + (code >= 0xe0 ? 1U : 0U) + (code >= 0xf0 ? 1U : 0U);
    code &= 0x3fU >> following;
    for (unsigned read = 0; read < following; ++read) {
      const unsigned next = in.byte();
      if (next / 64 != 2) return false;
      code = (code * 64) + (next % 64);
    }
    constexpr unsigned least[] = {0, 0xa0, 0x800, 0x10000};
    if (code < least[following] || code > 0x10ffff || code / 0x800 == 0xd800 / 0x800) return false;
  }
  return true;
}

// For text that keeps a file's bytes, which may be those of any code page.
inline bool has_no_controls(std::string_view text, std::string_view allowed = "") {
  std::string ascii(text);
  std::erase_if(ascii, [](unsigned char byte) { return byte >= 0x80; });
  return is_clean(ascii, allowed);
}

inline void check_message(const chessrules::Error& error) {
  const std::string_view message = error.message_view();
  require(is_clean(message), "a message is safe to print", message);
  require(message.ends_with('.') || message.ends_with('?'), "a message is whole", message);
}

inline void check_refusal(const chessrules::Error& error, std::string_view text) {
  check_message(error);
  require(error.offset() <= text.size(), "an offset is within the text", error.message_view());
}

using Target = void (*)(Input);

// The one that the environment variable CHESSRULES_FUZZ_TARGET names.
inline Target choose(std::initializer_list<std::pair<std::string_view, Target>> targets) {
  const char* const wanted = std::getenv("CHESSRULES_FUZZ_TARGET");
  for (const auto& [target_name, target] : targets) {
    if (wanted != nullptr && target_name == wanted) return target;
  }
  std::fputs("CHESSRULES_FUZZ_TARGET names no target of this program.\n", stderr);
  std::exit(2);
}

inline int run(Target target, const std::uint8_t* data, std::size_t size) {
  target(Input({reinterpret_cast<const char*>(data), size}));
  return 0;
}

}  // namespace fuzz

// libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
