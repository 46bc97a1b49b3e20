#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "terminal/terminal.hpp"
#include "text/unicode.hpp"

namespace castdedup::testing {
namespace {

using Json = nlohmann::json;

std::string trimmed(std::string_view text) {
  return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
}

struct Scrollback final : TerminalObserver {
  void scrolled_off(const Row& row) override { rows.push_back(trimmed(row.cells.text())); }
  std::vector<std::string> rows;
};

Json color_json(Color color) {
  if (color.is_default()) return nullptr;
  return color.is_palette() ? Json(color.index()) : Json(color.hex());
}

Json style_json(const Screen& screen, std::size_t row, int col) {
  const Style style = (*slice_columns(screen.lines[row], col, col + 1).spans()).style;
  return {{"row", row},
          {"col", col},
          {"fg", color_json(style.fg)},
          {"bg", color_json(style.bg)},
          {"bold", style.has(Attribute::Bold)},
          {"faint", style.has(Attribute::Faint)},
          {"italic", style.has(Attribute::Italic)},
          {"underline", style.has(Attribute::Underline)},
          {"inverse", style.has(Attribute::Inverse)},
          {"strike", style.has(Attribute::Strikethrough)}};
}

}  // namespace

TEST_CASE("the terminal agrees with the reference terminals on every case") {
  const auto mode = GENERATE(as<std::string>(), "tuned", "no short cuts", "restored after every byte");
  const Json cases = Json::parse(read_file(fixture("terminal-cases.json")));
  REQUIRE(cases.size() == 86);
  for (const Json& each : cases) {
    INFO(each["name"] << ", " << mode);
    Scrollback scrollback;
    Terminal terminal({each["cols"], each["rows"]}, &scrollback, {mode != "no short cuts", mode != "no short cuts"});
    for (const Json& step : each["steps"]) {
      if (step.contains("r")) terminal.resize(*parse_size(step["r"].get<std::string>()));
      const std::string bytes = step.value("o", "");
      if (mode != "restored after every byte") {
        terminal.feed(bytes);
        continue;
      }
      for (const char byte : bytes) {
        terminal.feed({&byte, 1});
        terminal = Terminal(terminal.snapshot(), &scrollback);
      }
    }
    const Screen screen = terminal.screen();
    Json rows;
    for (const Line& line : screen.lines) rows.push_back(trimmed(line.text()));
    CHECK(rows == each["screen"]);
    CHECK(Json(scrollback.rows) == each["scrollback"]);
    for (const Json& style : each.value("styles", Json::array())) {
      CHECK(style_json(screen, style["row"], style["col"]) == style);
    }
  }
}

}  // namespace castdedup::testing
