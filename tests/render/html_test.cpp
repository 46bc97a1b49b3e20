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
    say($$('nav a').map(link => link.firstChild.textContent + '=' + $(link.hash).textContent));
    say($$('.t').map(time => time.dataset.t + time.hash));
    $('#L4 .t').click();
    say($(':target').id);
    $('#S1').click();
    say($('#L1').checkVisibility(), $('#L4').checkVisibility());
    say($$('svg polygon').length, $$('link, [src]').length);
  )") == R"(Build=Build,Test=Test
0:00#L1,0:02#L3,0:03#L4,0:04#L5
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
  document.sections[0].snapshot = Screen{{10, 2}, {Line(), Line("pager"), Line(" ")}};
  CHECK(look_at(document, R"(
    for (const section of $$('.group > details')) {
      say([...section.querySelectorAll('div[id], details, .note')].map(part => part.id || part.lastChild.textContent.trim()));
    }
    say($('.superseded .t').checkVisibility(), JSON.stringify($('pre').textContent));
    $('.superseded summary').click();
    say($('.superseded .t').checkVisibility(), $('.superseded summary').textContent);
  )") == R"(L1,Thinking
Reading,L2,L3,end of build,pager
start of test,L4,L5,40 earlier frames from 0:04 to 1:05, not kept
false "\npager"
true 2 lines of passing text
)");
}

TEST_CASE("in Chromium, a last screen is folded at the end of its visit") {
  Document document = build_and_test();
  add_section(document, "After", {"$"});
  document.sections[0].snapshot = Screen{{10, 1}, {Line("tmux")}};
  document.sections[0].visit_end_line = 5;
  CHECK(look_at(document,
                "say($$('.snapshot').map(fold => fold.closest('.group > details').querySelector('h2').id))") == "S2\n");
}

TEST_CASE("in Chromium, markup in a recording stays text") {
  const std::string markup = R"(</title></style>"'><img src=x onerror="document.title='run'">&amp;)";
  Document document = document_of({Line(markup), styled_line({{"script", {}, "javascript:document.title='run'"},
                                                              {"web", {}, "https://a.example/?a&lt;\"onclick=\"x"}})});
  document.source.name = document.source.title = document.sections[0].label = markup;
  document.superseded = {{0, 0s, {Line(markup)}}};
  document.sections[0].snapshot = Screen{{}, {Line(markup)}};
  CHECK(look_at(document, R"(
    const markup = $('h1').textContent;
    say(document.title === markup + ' · ' + markup, markup);
    say($$('h1, header p, nav span, h2, #L1, .superseded, pre').filter(part => part.textContent.includes(markup)).length);
    say($$('img, [onerror], [onclick]').length, $$('a:not([href^="#"])').map(link => link.href));
  )",
                {.scripts = true}) == "true " + markup + "\n7\n0 https://a.example/?a&lt;%22onclick=%22x\n");
}

TEST_CASE("in Chromium, text has the contrast of WCAG AA on light and on dark") {
  Style inverse;
  inverse.set(Attribute::Inverse);
  Style faint;
  faint.set(Attribute::Faint);
  Document document = document_of({styled_line({{"white", {.fg = Color::rgb(0xffffff)}},
                                                {"black", {.fg = Color::palette(0)}},
                                                {"on grey", {.bg = Color::palette(236)}},
                                                {"on cream", {.bg = Color::rgb(0xffffdd)}},
                                                {"a header", {.fg = Color::palette(0), .bg = Color::palette(2)}},
                                                {"faint", faint},
                                                {"inverse", inverse}}),
                                   Line("at the same time"), Line("the target")});
  document.sections[0].command = Command{.text = "make", .exit_code = 2};
  document.superseded = {{0, 0s, {Line("a menu")}, FrameRun{2, 1s}}};
  const bool dark = GENERATE(false, true);
  CHECK(look_at(document, std::string(kLeastContrast) + R"(
    location.hash = 'L3';
    $('.superseded').open = true;
    say(luminance(css('body').backgroundColor) < 0.5, luminance(css('.text').backgroundColor) < 0.5);
    say(leastContrast($$('body *')) >= 4.5);
  )",
                {.dark = dark}) == (dark ? "true true\ntrue\n" : "false false\ntrue\n"));
}

TEST_CASE("in Chromium, times are legible even if the recording's theme is faint") {
  Document document = document_of({Line("one"), Line("two")});
  document.source.theme = {Color::rgb(0x839496), Color::rgb(0xfdf6e3), std::vector(8, Color::rgb(0))};
  CHECK(look_at(document, std::string(kLeastContrast) + "say(leastContrast($$('.t')) >= 4.5)") == "true\n");
}

TEST_CASE("in Chromium, a separator keeps the colour of the segment before it") {
  const Style segment{.bg = Color::palette(4)};
  const Style separator{.fg = Color::palette(4), .bg = Color::palette(3)};
  CHECK(look_at(document_of({styled_line({{"~/shop", segment}, {"\ue0b0", separator}, {" on a plain background"}})}),
                "say(css('#L1 span').backgroundColor === css('.shape').backgroundColor, css('.shape').clipPath)") ==
        "true polygon(0px 0px, 100% 50%, 0px 100%)\n");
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

TEST_CASE("in Chromium, a page of 100,000 lines lays out only those near the window") {
  Document document;
  const std::size_t sections = GENERATE(1, 5000);
  while (document.sections.size() < sections)
    add_section(document, "part", std::vector<std::string>(100'000 / sections, "the same line"));
  CHECK(look_at(document, R"(
    const laid_out = () => $$('.block > div, h2, li').filter(part => part.checkVisibility({contentVisibilityAuto: true})).length;
    say($$('.t').length, laid_out() < 2000, document.documentElement.scrollHeight > 100000 * 15);
    location.hash = 'L100000';
    say($(':target').textContent.trim(), window.scrollY > 99000 * 15, laid_out() < 2000);
  )") == "100000 true true\nthe same line true true\n");
}
