#pragma once

#include <chessrules/rules.hpp>
#include <optional>

namespace support {

/// The cause with which `call` throws BadResultAccess, if it does.
template <class Call>
std::optional<chessrules::ErrorCode> failure_of(const Call& call) {
  try {
    static_cast<void>(call());
    return std::nullopt;
  } catch (const chessrules::BadResultAccess& failure) {
    return failure.error().code();
  }
}

}  // namespace support
