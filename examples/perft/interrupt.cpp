#include "interrupt.hpp"

#include <atomic>
#include <csignal>
#include <string_view>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace example {
namespace {

std::atomic<int> dependent_group{0};

#ifndef _WIN32
void die(int signal) {
  if (const int group = dependent_group; group != 0) kill(-group, SIGKILL);
  constexpr std::string_view message = "\nerror: Interrupted, so there is no answer.\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}
#endif

}  // namespace

void stop_on_interrupt() {
#ifndef _WIN32
  std::signal(SIGINT, die);
  std::signal(SIGTERM, die);
  // A run under nohup must outlive its terminal.
  if (std::signal(SIGHUP, die) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
}

void end_with_program(int process_group) { dependent_group = process_group; }

}  // namespace example
