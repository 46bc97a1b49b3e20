#include "text/line.hpp"

#include <catch2/catch.hpp>

#include "support/documents.hpp"

namespace castdedup::testing {
namespace {

constexpr Style kRed{.fg = Color::palette(1)};

std::vector<Span> spans_of(const Line& line) {
  std::vector<Span> spans;
  for (const Span& span : line.spans()) spans.push_back(span);
  return spans;
}

}  // namespace

TEST_CASE("a line gives back its spans, with like neighbours joined and empty ones dropped") {
  const Line line = styled_line({{"a", kRed}, {""}, {"b", kRed}, {"c", kRed, "link"}, {"d"}});
  CHECK(line.text() == "abcd");
  CHECK(spans_of(line) == std::vector<Span>{{"ab", kRed}, {"c", kRed, "link"}, {"d"}});
  CHECK(spans_of(Line()).empty());
}

TEST_CASE("long spans, long links and the largest style survive in a line") {
  const std::string text(GENERATE(127, 128, 20'000), 'x');
  const Span span{text, {Color::rgb(0xffffff), Color::palette(255), 0x7f}, text};
  const Line line = styled_line({span, {"end"}});
  CHECK(spans_of(line) == std::vector<Span>{span, {"end"}});
}

TEST_CASE("every colour survives in a line, on either side of what fits in a byte") {
  const Color color = GENERATE(Color::palette(0), Color::palette(253), Color::palette(254), Color::rgb(0));
  const std::vector<Span> spans{{"a", {.fg = color}}, {"b", {.bg = color}}, {"c", {color, color}}};
  CHECK(spans_of(styled_line({spans[0], spans[1], spans[2]})) == spans);
}

TEST_CASE("lines are equal by text and style, whenever they were shown") {
  CHECK(styled_line({{"a", kRed}}, Time(1)) == styled_line({{"a", kRed}}, Time(2)));
  CHECK(styled_line({{"a", kRed}}) != Line("a"));
  CHECK(styled_line({{"a"}, {"b", kRed}}) != styled_line({{"ab", kRed}}));
}

TEST_CASE("the start of a line has its own spans, however long those that are cut off") {
  const std::string link(GENERATE(1, 200), 'x');
  const Line line = styled_line({{"a"}, {"bc", kRed}, {"d", kRed, link}}, Time(1));
  CHECK(spans_of(line.start(2)) == std::vector<Span>{{"a"}, {"b", kRed}});
  CHECK(line.start(2).shown == line.shown);
  CHECK(line.start(0).empty());
}

TEST_CASE("trimming drops the blanks at a line's end, whatever their style") {
  LineBuilder builder;
  builder.append(Span{" a "});
  builder.append_blanks(3, kRed);
  CHECK(builder.build().text() == " a    ");
  CHECK(builder.build_trimmed() == Line(" a"));
}

}  // namespace castdedup::testing
