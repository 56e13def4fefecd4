#include "process.hpp"

#include <stdexcept>

#ifdef _WIN32

namespace example {

Process::Process(const std::string& /*command*/, const std::vector<std::string>& /*arguments*/) {
  throw std::runtime_error("Running an engine needs a POSIX system, such as Linux or macOS.");
}

Process::~Process() = default;

void Process::send(const std::string& /*line*/) const {}

void Process::close_input() {}

std::optional<std::string> Process::receive(Deadline /*deadline*/) { return std::nullopt; }

std::optional<std::string> Process::fate() const { return std::nullopt; }

std::string Process::take_error_output() { return {}; }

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

// How the process ended, if it has. It is not reaped, so its number stays ours.
std::optional<siginfo_t> end_of(int id) {
  siginfo_t end{};
  waitid(P_PID, static_cast<id_t>(id), &end, WEXITED | WNOHANG | WNOWAIT);
  return end.si_pid != 0 ? std::optional(end) : std::nullopt;
}

// The same, if it does within a moment.
std::optional<siginfo_t> await_end(int id) {
  for (int tries = 0; tries < 500 && !end_of(id); ++tries) poll(nullptr, 0, 1);
  return end_of(id);
}

// What execv() takes. It points into `words`.
std::vector<char*> argument_vector(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](std::string& word) { return word.data(); });
  return pointers;
}

std::string signal_text(int signal) {
  return "signal " + std::to_string(signal) + " (" + strsignal(signal) + ")";
}

}  // namespace

Process::Process(const std::string& command, const std::vector<std::string>& arguments) {
  std::vector<std::string> direct{command};
  std::vector<std::string> by_shell{"sh", "-c", arguments.empty() ? command : command + R"( "$@")",
                                    "sh"};
  direct.insert(direct.end(), arguments.begin(), arguments.end());
  by_shell.insert(by_shell.end(), arguments.begin(), arguments.end());
  std::signal(SIGCHLD, SIG_DFL);  // If it was inherited as ignored, no exit status would be kept.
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
    std::signal(SIGPIPE, SIG_DFL);
    if (command.find('/') != std::string::npos)
      execv(command.c_str(), argument_vector(direct).data());
    execv("/bin/sh", argument_vector(by_shell).data());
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

void Process::close_input() { close(std::exchange(input_, -1)); }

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

    // Once its output has ended, only the rest of its standard error is worth a short wait.
    pollfd streams[] = {{output_, POLLIN, 0}, {errors_, POLLIN, 0}};
    const auto wait = std::min<long long>(left.count(), output_ < 0 ? 50 : 60'000);
    if (poll(streams, 2, static_cast<int>(wait)) <= 0 && output_ < 0) return std::nullopt;
    if (streams[0].revents != 0) read_into(unread_, output_);
    if (streams[1].revents != 0) read_into(error_output_, errors_);
    if (error_output_.size() > longest_line)
      error_output_.erase(0, error_output_.size() - longest_line);
  }
}

std::optional<std::string> Process::fate() const {
  const std::optional<siginfo_t> end = output_ < 0 ? await_end(id_) : end_of(id_);
  // A child may hold the output open: after a crash, or because it is the real engine.
  if (output_ >= 0 && (!end || end->si_status == 0)) return std::nullopt;
  if (!end) return "closed its output";
  if (end->si_code != CLD_EXITED) return "died of " + signal_text(end->si_status);
  std::string exit = "exited with status " + std::to_string(end->si_status);
  const int signal = end->si_status - 128;
  if (signal < 1 || signal > SIGTERM) return exit;
  return exit + ", which is how a shell reports " + signal_text(signal);
}

std::string Process::take_error_output() { return std::exchange(error_output_, {}); }

}  // namespace example

#endif
