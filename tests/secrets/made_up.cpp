#include "secrets/made_up.hpp"

#include <catch2/catch.hpp>

#include "replay/clip.hpp"
#include "secrets/redaction.hpp"
#include "support/documents.hpp"
#include "text/unicode.hpp"

namespace castdedup::testing {
namespace {

std::string text_on(const Screen& screen) {
  std::string text;
  for (const Line& line : screen.lines) text.append(line.text()) += '\n';
  return text;
}

std::vector<int> widths_on(const Screen& screen) {
  std::vector<int> widths;
  widths.reserve(screen.lines.size());
  for (const Line& line : screen.lines) widths.push_back(line_width(line));
  return widths;
}

/// All frames of a redacted recording, and all that it prints. Checks that its layout and times are the original's.
std::string frames_of(const std::string& safe, const std::string& original) {
  CastReader reader = read_cast(safe);
  CastReader old_reader = read_cast(original);
  Terminal terminal(reader.header().size);
  Terminal old_terminal(old_reader.header().size);
  std::string frames;
  std::string printed;
  Parser parser;
  while (const auto old_event = old_reader.next()) {
    if (old_event->kind == EventKind::Input) continue;
    const Event event = reader.next().value();
    terminal.play(event);
    old_terminal.play(*old_event);
    REQUIRE((event.time == old_event->time && widths_on(terminal.screen()) == widths_on(old_terminal.screen())));
    frames += text_on(terminal.screen()) + '\0';
    for (std::string_view rest = event.data; !rest.empty();) printed += parser.next(rest).text;
  }
  return frames + printed;
}

}  // namespace

std::string random_text(Dice& dice, int length, std::string_view alphabet) {
  std::string text;
  while (std::ssize(text) < length) text += dice.pick(alphabet);
  return text;
}

std::string made_up_token(Dice& dice, int length) {
  return "ghp_" + random_text(dice, length);
}

std::string made_up_token(unsigned seed) {
  Dice dice(seed);
  return made_up_token(dice);
}

const Rules& usual_rules() {
  static const Rules rules(built_in_rules());
  return rules;
}

std::vector<SecretFinding> findings_in(const Recording& recording, const Rules& rules) {
  CastReader reader = read_cast(recording.cast());
  return scan(reader, rules).findings;
}

ReadOptions redacting(const std::string& cast, const Rules& rules) {
  return {.censor = plan_redaction([&] { return read_cast(cast); }, rules)};
}

std::string redacted_text(const Recording& recording, const Rules& rules) {
  CastReader reader = read_cast(recording.cast(), redacting(recording.cast(), rules));
  return text_of(convert(reader));
}

std::size_t longest_part(std::string_view secret, std::string_view text) {
  std::string joined;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character != ' ' && character != '\n' && character != '\r' && !is_border(character))
      append_character(joined, character);
  }
  std::size_t longest = 0;
  for (std::size_t start = 0; start + longest < secret.size(); ++start) {
    while (start + longest < secret.size() && joined.find(secret.substr(start, longest + 1)) != std::string::npos)
      ++longest;
  }
  return longest;
}

std::size_t longest_survivor(std::string_view secret, const Recording& recording) {
  const std::string cast = recording.cast();
  const ReadOptions options = redacting(cast);
  CastReader reader = read_cast(cast, options);
  const Document document = convert(reader);
  std::string all;
  for (const std::string_view name : kFormatNames) all += rendered(document, *format_named(name), {.superseded = true});

  std::string safe;
  Timeline timeline([&] { return read_cast(cast, options); });
  write_clip(timeline, {}, [&](std::string_view line) { safe += line; });
  CastReader safe_reader = read_cast(safe);
  CHECK(scan(safe_reader, usual_rules()).findings.empty());
  return longest_part(secret, all + safe + frames_of(safe, cast));
}

}  // namespace castdedup::testing
