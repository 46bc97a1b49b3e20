#include "render/finding_list.hpp"

#include <fmt/core.h>

#include <array>

#include "render/printable_json.hpp"
#include "render/text.hpp"
#include "text/unicode.hpp"

namespace castdedup {
namespace {

std::string_view medium_name(Medium medium) {
  constexpr std::array<std::string_view, 5> kNames = {"screen", "output", "keys", "marker", "header"};
  return kNames.at(static_cast<std::size_t>(medium));
}

}  // namespace

void write_finding_lines(std::ostream& out, const std::string& file, std::span<const SecretFinding> findings) {
  for (const auto& [time, medium, rule, excerpt] : findings)
    out << printable(fmt::format("{}  {}  {:<6}  {}  {}", file, clock_time(time), medium_name(medium), rule, excerpt))
        << '\n';
}

void write_finding_json(std::ostream& out, const std::string& file, std::span<const SecretFinding> findings) {
  for (const auto& [time, medium, rule, excerpt] : findings) {
    out << printable_json({{"file", file},
                           {"time", to_seconds(time)},
                           {"where", medium_name(medium)},
                           {"rule", rule},
                           {"excerpt", excerpt}})
        << '\n';
  }
}

}  // namespace castdedup
