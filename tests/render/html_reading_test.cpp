// What a reader does with a page, with a real mouse, keyboard and clipboard, on a desktop and on a phone.
#include <catch2/catch.hpp>

#include "render/html_cells.hpp"
#include "support/browser.hpp"
#include "support/documents.hpp"
#include "support/recording.hpp"
#include "support/repeated.hpp"

using namespace castdedup;
using namespace castdedup::testing;
using namespace std::chrono_literals;

namespace {

std::string read_page(const Document& document, const std::string& steps, Window window) {
  const Scratch scratch;
  write_file(scratch / "page.html", rendered(document, Format::Html));
  return drive_chromium(scratch, "page.html", steps, window);
}

Document with_wrapped_lines() {
  Document document{.size = {40, 10}};
  for (int part = 1; part <= 60; ++part) {
    add_section(document, "part " + std::to_string(part),
                std::vector(part % 10 == 4 ? 450 : 30, std::string(400, 'x')));
  }
  return document;
}

}  // namespace

TEST_CASE("in Chromium, a click in the contents lands on its section below wrapped lines, and unfolds it") {
  const int width = GENERATE(1280, 390);
  CHECK(read_page(with_wrapped_lines(), R"(
    const sayWhere = () => see(() => {
      const below = $(':target').getBoundingClientRect().top - $('.bar').getBoundingClientRect().bottom;
      say($(':target').id, below >= 0 && below < 30, $(':target').closest('details').open);
    });
    for (const id of ['S55', 'S15', 'S15']) {
      await page.evaluate(id => document.getElementById(id).closest('details').open = id !== 'S15', id);
      await page.click(`nav [href="#${id}"]`);
      await frames();
      await sayWhere();
    }
    await page.goto(page.url().replace('#S15', '?again#S35'));
    await frames();
    await sayWhere();
  )",
                  {.width = width, .scripts = true}) == "S55 true true\nS15 true true\nS15 true true\nS35 true true\n");
}

TEST_CASE("in Chromium, a copy across sections holds their text and nothing else") {
  Document document{.size = {40, 10}};
  add_section(document, "Build", {"$ make", "", "  ⏺ 日本語 שלום \ue0b0 done"});
  add_section(document, "Test", {"$ make test", std::string(300, 'x'), "ok"});
  document.superseded = {{4, 4s, {Line("Testing")}, FrameRun{3, 5s}}};
  document.sections[0].snapshot = Screen{{10, 1}, {Line("pager")}};
  const int width = GENERATE(1280, 390);
  CHECK(read_page(document, R"(
    await see(() => $('#L6').scrollIntoView({block: 'end'}));
    await frames(2);
    const first = await page.locator('#L1 .t').boundingBox();
    const last = await page.locator('#L6').boundingBox();
    await page.mouse.move(first.x + first.width + 1, first.y + 8);
    await page.mouse.down();
    await page.mouse.move(last.x + 200, last.y + 8);
    await page.mouse.up();
    say(await copy());
  )",
                  {.width = width, .scripts = true}) == rendered(document, Format::Text));
}

TEST_CASE("in Chromium, a column stands in one place whatever comes before it") {
  Document document{.size = {80, 24}};
  add_section(document, "table",
              {"abcdefghijkl|", "日本語、「テ|", "한국어 글자a|", "🎉✅ ⚠ ✔ ❯ a|", "⏺ ⎿ \ue0b0\ue0a0 abcde|",
               "שלום עולם 12|", "مرحبا بكم 12|", "ｶﾀｶﾅ é\u00adabcde|",
               std::string("a\xe2\x80") + "\xae" + "bcdefghijkl|", "├──────────┤|", "🇯🇵 👍🏽 abcd|"});
  document.lines.push_back(styled_line({{.text = "👩‍💻", .cluster = true}, {"abcdefghij|"}}));
  ++document.sections[0].end_line;
  const int width = GENERATE(1280, 390);
  CHECK(read_page(document, R"(
    await see(() => {
      const columns = $$('.block > div').map(line => {
        const bar = new Range();
        bar.setStart(line.lastChild, line.lastChild.data.indexOf('|'));
        bar.setEnd(line.lastChild, line.lastChild.data.indexOf('|') + 1);
        const {left, width} = bar.getBoundingClientRect();
        return ((left - line.firstChild.getBoundingClientRect().right) / width).toFixed(1);
      });
      say(...new Set(columns), ...new Set($$('.block > div').map(line => line.offsetHeight)));
      say(window.find('語、「テ|'), window.find('한국어 글자a'), window.find('שלום עולם'));
      say(css('#L4 .c1').fontVariantEmoji, css('#L5 .shape').clipPath.startsWith('circle'));
    });
  )",
                  {.width = width, .scripts = true}) == "12.0 17\ntrue true true\ntext true\n");
}

TEST_CASE("in Chromium, the script gives the end of a long page the same cells as its start") {
  const std::string line = "⏺ 日本 <b>✅</b> 日本語 ✅✅ שלום עולם --> ⏺";
  Document document{.size = {80, 24}};
  add_section(document, "symbols", std::vector(HtmlCells::kMostHeldAtOnce / 6, line));
  CHECK(read_page(document, R"(
    await page.waitForFunction(() => !document.body.innerHTML.includes('<!--'));
    await see(() => say(new Set($$('.block > div').map(line => line.innerHTML.split('</a>')[1])).size));
  )",
                  {.scripts = true}) == "1\n");
  CHECK(read_page(document, R"(await see(() => {
    const last = $$('.block > div').at(-1);
    say(last.textContent.trim(), last.querySelectorAll('i').length);
  }))",
                  {}) == line + " 0\n");
}

TEST_CASE(
    "in Chromium, the end of a long page is in order: after an override at once, and beside Hebrew by the script") {
  const auto is_in_order = [](const std::string& line, bool scripts) {
    Recording recording(80, 24);
    recording.print(repeated(repeated("→", 51) + "\n", HtmlCells::kMostHeldAtOnce / 50)).print(line);
    return read_page(clean_document(recording), R"(
      // The line is drawn before the script comes to it.
      await page.addInitScript(() => window.setTimeout = () => {});
      await page.reload();
      await see(() => $$('.block > div').at(-1).scrollIntoView());
      await frames();
      await see(() => {
        window.holdCells?.($$('.block').at(-1).lastChild);
        const texts = document.createTreeWalker($$('.block > div').at(-1), NodeFilter.SHOW_TEXT);
        const range = new Range();
        const lefts = [];
        for (let text; (text = texts.nextNode());) {
          for (const {index} of text.data.matchAll(/[!-~]|ש|ע/g)) {
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            lefts.push(range.getBoundingClientRect().left);
          }
        }
        say(lefts.length > 5 && lefts.every((left, place) => place === 0 || left > lefts[place - 1]));
      });
    )",
                     {.scripts = scripts}) == "true\n";
  };
  CHECK(
      is_in_order("name \u202e"
                  "txt.exe\u202c ok",
                  false));
  CHECK(is_in_order("שלום  \x1b[31m(->)\x1b[m  עולם |", true));
}

TEST_CASE("in Chromium, a time at the end of a long page is a link too") {
  Document document{.size = {80, 24}};
  add_section(document, "log", std::vector<std::string>(10'002, "text"));
  CHECK(read_page(document, R"(
    await see(() => $('#L10001').scrollIntoView());
    await frames();
    await page.click('#L10001 .t');
    await see(() => {
      say(location.hash);
      $('#L10002 .t').click();
      say(location.hash);
    });
  )",
                  {.width = GENERATE(1280, 390), .scripts = true}) == "#L10001\n#L10002\n");
}

TEST_CASE("in Chromium, only what the terminal wrapped is wrapped, until the reader chooses otherwise") {
  Document document{.source = {.title = std::string(200, 't')}, .size = {80, 24}, .resizes = {{1s, {200, 24}}}};
  add_section(document, std::string(200, 'l'), {std::string(200, 'x'), std::string(500, 'x')});
  const auto [width, wanted] = GENERATE(std::pair(2400, "false true false\nfalse true false\nfalse false true\n"),
                                        std::pair(390, "false true true\ntrue true false\nfalse false true\n"));
  CHECK(read_page(document, R"(
    for (const choice of ['terminal', 'window', 'never']) {
      await page.selectOption('select', choice);
      await see(() => $('#L1').scrollIntoView());
      await frames(2);
      await see(() => {
        if (document.documentElement.scrollWidth > innerWidth) say('the page scrolls sideways');
        say($('#L1').offsetHeight > 17, $('#L2').offsetHeight > 17, $('.text').scrollWidth > $('.text').clientWidth);
      });
    }
  )",
                  {.width = width}) == wanted);
}

TEST_CASE("in Chromium, a reload and a change of wrapping keep the reader's place, and wrapping is remembered") {
  CHECK(read_page(with_wrapped_lines(), R"(
    await page.goto(page.url() + '#L2000');
    await frames();
    for (const step of [() => page.reload(), () => page.selectOption('select', 'never')]) {
      await step();
      await frames();
      await see(() => say(Math.abs($('#L2000').getBoundingClientRect().top - 200) < 120));
    }
    await page.reload();
    say(await page.inputValue('select'), requests.filter(address => !address.includes('page.html')).length);
  )",
                  {.scripts = true}) == "true\ntrue\nnever 0\n");
}

TEST_CASE("in Chromium, a place that was jumped to is kept, though its lines were not yet laid out") {
  CHECK(read_page(with_wrapped_lines(), R"(
    const topLine = () => page.evaluate(() => Number(document.elementFromPoint(700, 130).id.slice(1)));
    await frames();
    await see(() => scrollTo(0, 40000));
    await frames();
    const before = await topLine();
    await page.selectOption('select', 'never');
    await frames();
    say(before > 1000, Math.abs(await topLine() - before) < 10);
  )",
                  {.scripts = true}) == "true true\n");
}

TEST_CASE("in Chromium, a long and wide section can be scrolled sideways from its top") {
  Document document{.size = {300, 24}};
  add_section(document, "a \ue0b0 b", std::vector(200, std::string(300, 'x')));
  CHECK(read_page(document, R"(
    await page.hover('#L1', {position: {x: 99, y: 5}});
    await see(() => $('.slider').scrollBy(500, 0));
    await frames(2);
    await see(() => say($('.slider').getBoundingClientRect().bottom === innerHeight, $('.text').scrollLeft, $('h2').innerText));
  )",
                  {.scripts = true}) == "true 500 a b\n");
}

TEST_CASE("in Chromium, the first Tab leads past the contents, and lines are no stops") {
  Document document;
  add_section(document, "one", {"a", "b"});
  add_section(document, "two", {"c"});
  CHECK(read_page(document, R"(
    for (const key of ['Tab', 'Enter', 'Tab', 'Tab']) {
      await page.keyboard.press(key);
      if (key === 'Tab') await see(() => say(document.activeElement.firstChild.textContent));
    }
  )",
                  {}) == "Skip to the text\none\ntwo\n");
}

TEST_CASE("a bullet in a label is no emoji") {
  Document document;
  for (const char* label : {"⏺ Read", "⏺ Write"}) add_section(document, label, {"text"});
  CHECK_THAT(rendered(document, Format::Html), Catch::Contains("<span>● Read</span>"));
}

TEST_CASE("in Chromium, the contents show whole labels, and commands and failures stand out") {
  Document document;
  for (const char* label : {"output", "make", "make test with a great many options that go on for a long time"})
    add_section(document, label, {"text"});
  document.sections[1].command = Command{.text = "make\nall", .exit_code = 0};
  document.sections[2].command = Command{.text = document.sections[2].label, .exit_code = 2};
  CHECK(read_page(document, R"(
    await see(() => {
      const labels = $$('nav span');
      say(labels.every(label => label.scrollWidth <= label.clientWidth), labels[2].offsetHeight > 30);
      say(new Set(labels.map(label => getComputedStyle(label).color)).size, $$('nav small').map(part => part.textContent));
      say($$('nav a').map(link => link.title));
    });
  )",
                  {}) == "true true\n3 0:00,0:01,exit 2 0:02\n,make all,\n");
}
