#include "cli/secret_options.hpp"

#include "cli/invocation.hpp"
#include "cli/messages.hpp"
#include "secrets/rule_file.hpp"

namespace castdedup {

Rules SecretOptions::rules() const {
  std::vector<Rule> all = built_in_rules();
  for (const std::string& file : rule_files)
    read_rule_file(file, all, [](const FileError& ignored) { log_warning(ignored.what()); });
  for (const std::string& source : patterns) {
    try {
      all.push_back({.id = "secret", .pattern = Pattern::checked(source), .group = 0});
    } catch (const std::invalid_argument& error) {
      throw UsageError(std::string("--secret: ") + error.what());
    }
  }
  return Rules(std::move(all));
}

std::string secrets_masked(std::size_t count) {
  return counted(count, "secret") + " masked";
}

}  // namespace castdedup
