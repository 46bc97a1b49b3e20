#include "render/escape.hpp"

#include <catch2/catch.hpp>

using namespace castdedup;

TEST_CASE("only http, https and mailto links are live") {
  for (const char* link : {"http://a.example/?q=1&r=%20#top", "HTTPS://a.example", "mailto:a@a.example"}) {
    CHECK(live_link(link) == link);
  }
  for (const char* link : {"javascript:alert(1)", " javascript:http://a", "data:text/html,x", "file:///etc/passwd",
                           "//a.example", "page.html", "httpx://a", "https", ""}) {
    CHECK(live_link(link).empty());
  }
}

TEST_CASE("a live link cannot end its attribute or its escape sequence") {
  CHECK(live_link("https://a.example/\"> é\x1b\\") == "https://a.example/%22%3E%20%C3%A9%1B%5C");
}

TEST_CASE("a link to a file has no scheme, query or fragment") {
  CHECK(link_to_file("javascript:a/b c?#%.html") == "javascript%3Aa/b%20c%3F%23%25.html");
}

TEST_CASE("no CSV cell becomes a formula or a second cell") {
  CHECK(escape_csv("plain.cast") == "plain.cast");
  CHECK(escape_csv("=1+1") == "'=1+1");
  CHECK(escape_csv("+1") == "'+1");
  CHECK(escape_csv("-1") == "'-1");
  CHECK(escape_csv("  @SUM(A1)") == "'  @SUM(A1)");
  CHECK(escape_csv("\t=1\r\n") == "�=1��");
  CHECK(escape_csv("a,\"b\"") == R"("a,""b""")");
  CHECK(escape_csv("a;=1") == R"("a;=1")");
}
