// write_manual MAN_PAGE BASH_COMPLETION ZSH_COMPLETION
#include <iostream>

#include "cli/invocation.hpp"
#include "io/output.hpp"
#include "manual/manual.hpp"

namespace castdedup {
namespace {

void write(const char* path, const std::string& text) {
  Output output(path);
  output.stream() << text;
  output.commit();
}

}  // namespace
}  // namespace castdedup

int main(int argc, char** argv) {
  using namespace castdedup;
  try {
    if (argc != 4) throw UsageError("expected MAN_PAGE BASH_COMPLETION ZSH_COMPLETION");
    const Manual manual = describe_program();
    write(argv[1], man_page(manual));
    write(argv[2], bash_completion(manual));
    write(argv[3], zsh_completion(manual));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "write_manual: " << error.what() << '\n';
    return 1;
  }
}
