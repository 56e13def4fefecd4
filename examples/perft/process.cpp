#include "process.hpp"

#include <stdexcept>

#ifdef _WIN32

namespace example {

Process::Process(const std::string& /*command*/) {
  throw std::runtime_error("Running an engine needs a POSIX system, such as Linux or macOS.");
}

Process::~Process() = default;

void Process::send(const std::string& /*line*/) const {}

std::optional<std::string> Process::receive(Deadline /*deadline*/) { return std::nullopt; }

std::optional<std::string> Process::fate() const { return std::nullopt; }

std::string Process::last_complaint() const { return {}; }

}  // namespace example

#else

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "interrupt.hpp"

namespace example {
namespace {

constexpr std::size_t longest_line = 4096;

[[noreturn]] void cannot_start() {
  throw std::runtime_error(std::string("Cannot start the engine: ") + std::strerror(errno) + ".");
}

struct Pipe {
  int ends[2] = {-1, -1};  // For reading, and for writing.

  Pipe() {
    if (pipe(ends) != 0) cannot_start();
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }

  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  ~Pipe() {
    for (const int end : ends) {
      if (end >= 0) close(end);
    }
  }
};

// Appends what is ready. At the end of the stream, closes it and sets it to -1.
void read_into(std::string& text, int& stream) {
  char buffer[longest_line];
  const ssize_t size = read(stream, buffer, sizeof buffer);
  if (size > 0) {
    text.append(buffer, static_cast<std::size_t>(size));
  } else if (size == 0 || errno != EINTR) {
    close(std::exchange(stream, -1));
  }
}

// How the process ended, if it does within a moment. It is not reaped, so its number stays ours.
std::optional<siginfo_t> await_end(int id) {
  for (int tries = 0; tries < 100; ++tries, poll(nullptr, 0, 5)) {
    siginfo_t end{};
    if (waitid(P_PID, static_cast<id_t>(id), &end, WEXITED | WNOHANG | WNOWAIT) != 0) break;
    if (end.si_pid != 0) return end;
  }
  return std::nullopt;
}

}  // namespace

Process::Process(const std::string& command) {
  Pipe input;
  Pipe output;
  Pipe errors;
  id_ = fork();
  if (id_ < 0) cannot_start();
  // A group of its own, so that whatever a script starts can be ended with it. Both sides ask for
  // it, since either may run first.
  setpgid(id_, id_);
  if (id_ == 0) {
    dup2(input.ends[0], STDIN_FILENO);
    dup2(output.ends[1], STDOUT_FILENO);
    dup2(errors.ends[1], STDERR_FILENO);
    if (command.find('/') != std::string::npos) execl(command.c_str(), command.c_str(), nullptr);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  end_with_program(id_);
  std::signal(SIGPIPE, SIG_IGN);
  input_ = std::exchange(input.ends[1], -1);
  output_ = std::exchange(output.ends[0], -1);
  errors_ = std::exchange(errors.ends[0], -1);
}

Process::~Process() {
  for (const int stream : {input_, output_, errors_}) {
    if (stream >= 0) close(stream);
  }
  await_end(id_);
  kill(-id_, SIGKILL);
  end_with_program(0);
  waitpid(id_, nullptr, 0);
}

void Process::send(const std::string& line) const {
  const std::string text = line + '\n';
  [[maybe_unused]] const ssize_t written = write(input_, text.data(), text.size());
}

std::optional<std::string> Process::receive(Deadline deadline) {
  while (true) {
    const std::size_t end = unread_.find('\n');
    if (end != std::string::npos || unread_.size() >= longest_line ||
        (output_ < 0 && !unread_.empty())) {
      std::string line = unread_.substr(0, std::min(end, longest_line));
      unread_.erase(0, line.size() + (line.size() == end ? 1 : 0));
      return line;
    }
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    if (left.count() <= 0) return std::nullopt;

    // Once its output has ended, only its last complaint is worth a short wait.
    pollfd streams[] = {{output_, POLLIN, 0}, {errors_, POLLIN, 0}};
    const auto wait = std::min<long long>(left.count(), output_ < 0 ? 50 : 60'000);
    if (poll(streams, 2, static_cast<int>(wait)) <= 0 && output_ < 0) return std::nullopt;
    if (streams[0].revents != 0) read_into(unread_, output_);
    if (streams[1].revents != 0) read_into(complaints_, errors_);
    if (complaints_.size() > longest_line) complaints_.erase(0, complaints_.size() - longest_line);
  }
}

std::optional<std::string> Process::fate() const {
  if (output_ >= 0) return std::nullopt;
  const std::optional<siginfo_t> end = await_end(id_);
  if (!end) return "closed its output";
  if (end->si_code == CLD_EXITED) return "exited with status " + std::to_string(end->si_status);
  return "died of signal " + std::to_string(end->si_status) + " (" + strsignal(end->si_status) +
         ")";
}

std::string Process::last_complaint() const {
  const std::string text = complaints_.substr(0, complaints_.find_last_not_of("\r\n") + 1);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace example

#endif
