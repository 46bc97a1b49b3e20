#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "cli/messages.hpp"
#include "program/command_line.hpp"

int main(int argc, char** argv) {
  using namespace castdedup;
  // A reader that has gone away ends us quietly, even if our parent ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  // A file size limit is reported as a full disk is. Unlike SIG_IGN, a handler is not passed on to children.
  std::signal(SIGXFSZ, [](int) {});
  Invocation invocation;
  try {
    set_up_messages();
    invocation = parse_command_line(argc, argv);
    const int status = invocation.run();
    std::fflush(nullptr);
#ifdef __SANITIZE_ADDRESS__
    __lsan_do_leak_check();
#endif
    // Unlike a return, this frees nothing: millions of lines would add a tenth to the time.
    std::quick_exit(status);
  } catch (const UsageError& error) {
    log_error(error.what());
    return kWrongUsage;
  } catch (const std::bad_alloc&) {
    log_error("out of memory");
  } catch (const std::exception& error) {
    log_error(error.what());
  }
  return invocation.failure_status;
}
