#include "interrupt.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>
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
  // What was inherited as ignored stays so: a run under nohup must outlive its terminal, and one in
  // a script's background must outlive Ctrl-C.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited{};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) std::signal(signal, die);
  }
#endif
}

void end_with_program(int process_group) { dependent_group = process_group; }

}  // namespace example
