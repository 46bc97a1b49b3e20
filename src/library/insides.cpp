#include "library/insides.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "secrets/redaction.hpp"
#include "secrets/rule_file.hpp"

namespace castdedup::v1 {

std::string_view version() {
  return CASTDEDUP_VERSION;
}

Line line_from(const castdedup::Line& line) {
  Line result{std::string(line.text()), line.shown.time};
  for (const castdedup::Span& span : line.spans())
    result.spans.push_back({std::string(span.text), span.style, std::string(span.link)});
  return result;
}

ConvertOptions options_for(Keeping keeping) {
  return {.dedup = keeping.dedup,
          .fullscreen = keeping.fullscreen,
          .explain = std::move(keeping.explain),
          .superseded = keeping.superseded};
}

ReadOptions options_for(const Reading& reading, const std::string& path, bool threads) {
  if (!reading.timing.empty() && reading.input != InputFormat::Script)
    throw std::invalid_argument("a timing file is only for the input of script");
  ReadOptions options{.strict = reading.strict,
                      .size = reading.size ? std::optional(checked(*reading.size)) : std::nullopt,
                      .format = reading.input,
                      .timing_file = reading.timing,
                      .poll = reading.poll};
  if (reading.redact) {
    if (is_pipe(path)) throw FileError(path, "masking secrets needs a file, not a pipe");
    options.censor = plan_redaction([&] { return CastReader(Input::open(path), options); },
                                    gather_rules(*reading.redact, reading.warn), threads);
  }
  options.warn = reading.warn;
  return options;
}

Size checked(Size size) {
  if (size.cols < 1 || size.rows < 1) throw std::invalid_argument("a screen needs a column and a row");
  if (const auto refusal = size_refusal(size)) throw std::invalid_argument(*refusal);
  return size;
}

Time checked(Time time) {
  if (time > limits::kDuration)
    throw std::invalid_argument(fmt::format("the time is over the limit of {} years", limits::kYears));
  return time;
}

}  // namespace castdedup::v1
