#pragma once

namespace example {

/// From now on, Ctrl-C ends the program at once, whatever it is doing or waiting for, and says that
/// there is no answer. It dies of the signal, so a shell's loop around it stops too.
void stop_on_interrupt();

/// Names a process group to end along with the program; 0 for none.
void end_with_program(int process_group);

}  // namespace example
