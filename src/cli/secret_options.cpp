#include "cli/secret_options.hpp"

#include "cli/messages.hpp"
#include "secrets/rule_file.hpp"

namespace castdedup {

Rules SecretOptions::rules() const {
  return gather_rules(own, [](const FileError& ignored) { log_warning(ignored.what()); });
}

std::string secrets_masked(std::size_t count) {
  return counted(count, "secret") + " masked";
}

}  // namespace castdedup
