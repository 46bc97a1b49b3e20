#include <catch2/catch.hpp>

#include "support/browser.hpp"
#include "support/documents.hpp"

using namespace castdedup;
using namespace castdedup::testing;
using namespace std::chrono_literals;

namespace {

std::string look_at(const Document& document, const std::string& script, Window window = {}) {
  const Scratch scratch;
  write_file(scratch / "page.html", rendered(document, Format::Html));
  return in_chromium(scratch, "page.html", script, window);
}

Document build_and_test() {
  Document document{.source = {.name = "ci.cast"}};
  add_section(document, "Build", {"$ make", "", "  done"});
  add_section(document, "Test", {"$ make test", "ok"});
  return document;
}

}  // namespace

TEST_CASE("in Chromium without scripts, the contents, folds, times and anchors work") {
  CHECK(look_at(build_and_test(), R"(
    say($$('nav a').map(link => link.firstChild.textContent + '=' + $(link.hash + ' h2').textContent));
    say($$('.t').map(time => time.textContent + time.hash));
    window.getSelection().selectAllChildren($('#S1 .text'));
    say(JSON.stringify(window.getSelection().toString().trim()));
    $('#L4 .t').click();
    say($(':target').id);
    $('#S1 summary').click();
    say($('#L1').checkVisibility(), $('#L4').checkVisibility());
    say($$('svg polygon').length, $$('script, link, [src]').length);
  )") == R"(Build=Build,Test=Test
0:00#L1,0:01#L2,0:02#L3,0:03#L4,0:04#L5
"$ make\n\n  done"
L4
false true
2 0
)");
}

TEST_CASE("in Chromium, superseded text and a last screen are folded where they stood") {
  Document document = build_and_test();
  document.superseded = {{1, 0s, {Line("Thinking")}},
                         {1, 0s, {Line("Reading")}},
                         {3, 2s, {Line("end of build")}},
                         {3, 3s, {styled_line({{"start of test"}}, 3s)}},
                         {5, 4s, {}, FrameRun{40, 65s}}};
  document.sections[0].snapshot = Screen{{10, 2}, {Line(), Line("pager")}};
  CHECK(look_at(document, R"(
    for (const section of $$('.group > details')) {
      say([...section.querySelectorAll('[id], details')].map(part => part.id || part.lastChild.textContent.trim()));
    }
    say($('.superseded .t').checkVisibility(), JSON.stringify($('pre').textContent));
    $('.superseded summary').click();
    say($('.superseded .t').checkVisibility(), $('.superseded summary').textContent);
  )") == R"(L1,0:00Reading,L2,L3,0:00end of build,pager
0:03start of test,L4,L5,40 earlier frames from 0:04 to 1:05
false "\npager"
true 2 superseded lines
)");
}

TEST_CASE("in Chromium, markup in a recording stays text") {
  const std::string markup = R"(</title></style>"'><img src=x onerror="document.title='run'">&amp;)";
  Document document = document_of({Line(markup), styled_line({{"script", {}, "javascript:document.title='run'"},
                                                              {"web", {}, "https://a.example/?a&lt;\"onclick=\"x"}})});
  document.source.name = document.source.title = document.sections[0].label = markup;
  document.superseded = {{0, 0s, {Line(markup)}}};
  document.sections[0].snapshot = Screen{{}, {Line(markup)}};
  CHECK(look_at(document, R"(
    say(document.title);
    say($$('h1, header p, nav span, h2, #L1, .superseded, pre').filter(part => part.textContent.includes(document.title)).length);
    say($$('img, [onerror], [onclick]').length, $$('a:not([href^="#"])').map(link => link.href));
  )",
                {.scripts = true}) == markup + "\n7\n0 https://a.example/?a&lt;%22onclick=%22x\n");
}

TEST_CASE("in Chromium, text is legible on light and on dark") {
  Style inverse;
  inverse.set(Attribute::Inverse);
  const Document document = document_of({styled_line({{"white", {.fg = Color::rgb(0xffffff)}},
                                                      {"black", {.fg = Color::palette(0)}},
                                                      {"on grey", {.bg = Color::palette(236)}},
                                                      {"on cream", {.bg = Color::rgb(0xffffdd)}},
                                                      {"inverse", inverse}})});
  const bool dark = GENERATE(false, true);
  CHECK(look_at(document, R"(
    const light = color => color.match(/\d+/g).slice(0, 3).reduce((sum, value) => sum + value / 3, 0);
    const paper = css('.text').backgroundColor;
    say(light(css('body').backgroundColor) < 128, light(paper) < 128);
    say($$('#L1 span').map(span => window.getComputedStyle(span)).filter(({color, backgroundColor}) =>
      Math.abs(light(color) - light(backgroundColor.startsWith('rgba') ? paper : backgroundColor)) > 60).length);
  )",
                {.dark = dark}) == (dark ? "true true\n5\n" : "false false\n5\n"));
}

TEST_CASE("in Chromium, text has the recording's theme") {
  Style bold_bright_red{.fg = Color::palette(9), .bg = Color::palette(21)};
  bold_bright_red.set(Attribute::Bold);
  bold_bright_red.set(Attribute::Underline);
  Document document = document_of({styled_line({{"a", bold_bright_red}})});
  document.source.theme = {Color::rgb(0x010203), Color::rgb(0xfdf6e3), std::vector(8, Color::rgb(0))};
  document.source.theme->palette[1] = Color::rgb(0xdc322f);
  CHECK(look_at(document, R"(
    say(css('.text').color, css('.text').backgroundColor);
    const span = css('#L1 span');
    say(span.color, span.backgroundColor, span.fontWeight, span.textDecorationLine);
  )",
                {.dark = true}) == "rgb(1, 2, 3) rgb(253, 246, 227)\nrgb(220, 50, 47) rgb(0, 0, 255) 700 underline\n");
}

TEST_CASE("in Chromium, a background that a program painted behind most of its text fills the section") {
  const Style painted{.bg = Color::rgb(0x0a0a0a)};
  const std::string script = "say(css('.text').backgroundColor)";
  CHECK(look_at(document_of({styled_line({{"more", painted}, {"few"}})}), script) == "rgb(10, 10, 10)\n");
  CHECK(look_at(document_of({styled_line({{"half", painted}, {"half"}})}), script) == "rgb(255, 255, 255)\n");
}

TEST_CASE("in Chromium, a narrow window needs no sideways scrolling") {
  Document document{.source = {.title = std::string(200, 't')}};
  add_section(document, std::string(200, 'l'), {std::string(500, 'x')});
  CHECK(look_at(document, R"(
    say(document.documentElement.scrollWidth <= 360, $('#L1').scrollWidth <= 360, $('#L1').offsetHeight > 100);
  )",
                {.width = 360}) == "true true true\n");
}

TEST_CASE("in Chromium, a page of 100,000 lines lays out only those near the window") {
  Document document;
  const std::size_t sections = GENERATE(1, 5000);
  while (document.sections.size() < sections)
    add_section(document, "part", std::vector<std::string>(100'000 / sections, "the same line"));
  CHECK(look_at(document, R"(
    const laid_out = () => $$('.block > div, h2, li').filter(part => part.checkVisibility({contentVisibilityAuto: true})).length;
    say($$('.t').length, laid_out() < 2000, document.documentElement.scrollHeight > 100000 * 15);
    $('#L100000 .t').click();
    say($(':target').textContent.trim(), window.scrollY > 99000 * 15, laid_out() < 2000);
  )") == "100000 true true\n27:46:39the same line true true\n");
}
