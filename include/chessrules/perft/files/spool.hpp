// Holds any number of records in bounded memory.
#pragma once

#include "../../core/errors/refusal.hpp"
#include "../../core/errors/result.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <type_traits>
#include <vector>

namespace chessrules::detail {

// Records are added, and then read back once, in order. All but the last batch wait in a temporary
// file, which the system removes however the program ends.
template <class Record>
class Spool {
  static_assert(std::is_trivially_copyable_v<Record>);

 public:
  explicit Spool(std::size_t batch_size) noexcept : batch_size_(batch_size) {}

  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;

  ~Spool() {
    if (file_ != nullptr) std::fclose(file_);
  }

  [[nodiscard]] std::uint64_t size() const noexcept {
    return (stored_batches_ * batch_size_) + last_batch_.size();
  }

  Result<void> add(const Record& record) {
    if (last_batch_.size() == batch_size_) {
      if (file_ == nullptr) file_ = std::tmpfile();
      if (file_ == nullptr ||
          std::fwrite(last_batch_.data(), sizeof(Record), batch_size_, file_) != batch_size_ ||
          std::fflush(file_) != 0) {
        return failure(ErrorCode::write_failed, "written");
      }
      ++stored_batches_;
      last_batch_.clear();
    }
    last_batch_.push_back(record);
    return {};
  }

  // Calls `take` with a vector of each batch, until it returns a refusal.
  template <class Take>
  Result<void> for_each_batch(Take take) {
    if (file_ != nullptr) {
      std::vector<Record> batch(batch_size_);
      if (std::fseek(file_, 0, SEEK_SET) != 0) return failure(ErrorCode::read_failed, "read");
      for (std::uint64_t number = 0; number < stored_batches_; ++number) {
        if (std::fread(batch.data(), sizeof(Record), batch_size_, file_) != batch_size_) {
          return failure(ErrorCode::read_failed, "read");
        }
        if (const Result<void> taken = take(batch); !taken) return taken;
      }
    }
    return take(last_batch_);
  }

 private:
  [[nodiscard]] Error failure(ErrorCode cause, const char* verb) const noexcept {
    return Refusal(cause, {"A share of more than ", batch_size_,
                           " units needs a temporary file, and that could not be ", verb, "."});
  }

  std::size_t batch_size_;
  std::vector<Record> last_batch_;
  std::FILE* file_ = nullptr;
  std::uint64_t stored_batches_ = 0;
};

}  // namespace chessrules::detail
