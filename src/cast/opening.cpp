#include "cast/opening.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "base/limits.hpp"
#include "io/text_file.hpp"

namespace castdedup {
namespace {

using Json = nlohmann::json;

const std::string kOtherRecorders = "; --input reads script, ttyrec and raw logs";

/// Parses the opening value piece by piece, so that the events before any damage are kept.
class OpeningParser {
 public:
  OpeningParser(std::string text, std::string file, std::size_t first_line)
      : stream_(std::move(text)), file_(std::move(file)), line_(first_line) {
    opening_.header_line = first_line;
  }

  Opening parse() && {
    try {
      std::ignore = Json::parse(
          stream_, [this](int depth, Json::parse_event_t event, Json& value) { return take(depth, event, value); });
    } catch (const Json::exception&) {
      const std::string cause = stream_.eof() ? "the JSON is cut short" : "invalid JSON";
      if (opening_.outputs.empty())
        throw FileError(file_, line(), "not an asciicast header: " + cause + (stream_.eof() ? "" : kOtherRecorders));
      opening_.damage = FileError(file_, line(), fmt::format("{}; the recording ends here", cause));
    }
    try {
      opening_.header = parse_header(fields_);
    } catch (const std::invalid_argument& error) {
      throw opening_.damage.value_or(FileError(file_, opening_.header_line, error.what()));
    }
    if (opening_.header.version == 1 && !has_stdout_) {
      throw FileError(file_, opening_.header_line, "not an asciicast recording: version 1 needs a \"stdout\" array");
    }
    opening_.header.tags = std::move(tags_);
    opening_.header.strings = std::move(strings_);
    opening_.claimed_version = opening_.header.version;
    // Some recorders write a later version's number over the first version's layout.
    if (!opening_.outputs.empty()) opening_.header.version = 1;
    return std::move(opening_);
  }

 private:
  /// Returns whether the parser should keep the value.
  bool take(int depth, Json::parse_event_t event, Json& value) {
    using Part = Json::parse_event_t;
    if (depth >= limits::kJsonDepth && (event == Part::array_start || event == Part::object_start)) {
      throw FileError(file_, line(), nesting_refusal());
    }
    const bool complete = event == Part::value || event == Part::array_end || event == Part::object_end;
    if (depth == 1) note_field(event, value);
    const bool in_events = has_stdout_ && key_ == "stdout" && depth >= 2;
    if (!in_events && depth == 2 && event == Part::array_start && is_list_) opening_.unread_list = key_;
    if (in_events && depth == 2 && complete) {
      store_output(value);
      return false;
    }
    if (!in_events && value.is_string()) note_text(depth, event == Part::key, value.get<std::string>());
    if (depth == 1 && complete) fields_[key_] = std::move(value);
    // The parser takes quadratic time over what it keeps, so that is only what is read, and is limited.
    const bool keep = in_events ? depth <= 3 : depth < 2 || key_ == "term" || key_ == "theme";
    if (keep && complete && ++(in_events ? event_values_ : header_values_) > limits::kHeaderValues) {
      throw FileError(file_, line(),
                      fmt::format("a header or v1 event is over the limit of {} values", limits::kHeaderValues));
    }
    // A container is entered for the sake of its texts, and dropped at its end.
    return keep || (!in_events && (event == Part::object_start || event == Part::array_start));
  }

  void note_field(Json::parse_event_t event, const Json& value) {
    if (event == Json::parse_event_t::key) key_ = value.get<std::string>();
    is_list_ = event == Json::parse_event_t::array_start;
    has_stdout_ |= is_list_ && key_ == "stdout";
  }

  void note_text(int depth, bool is_key, const std::string& text) {
    constexpr std::size_t kLongestName = 64;
    has_new_name_ |= is_key;
    if (is_key) return void(name_ = text.substr(0, kLongestName));
    // The texts of a list share its name, which would otherwise take many times their memory.
    std::exchange(has_new_name_, false) ? strings_.push_back(name_ + '=' + text) : void(strings_.back() += '\n' + text);
    if (depth == 2 && is_list_ && key_ == "tags") tags_.push_back(text);
  }

  void store_output(const Json& entry) {
    // In `[time, code, data]`, the code would be taken for the data.
    const bool sound = entry.is_array() && entry.size() >= 2 && entry[0].is_number() && entry[1].is_string() &&
                       !(entry.size() > 2 && entry[2].is_string());
    opening_.outputs.push_back(sound ? StoredOutput{entry[0], entry[1], line()} : StoredOutput{{}, {}, line()});
    event_values_ = 0;
  }

  std::size_t line() {
    const auto position = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    const auto passed = stream_.view().substr(counted_, position - counted_);
    counted_ = position;
    return line_ += static_cast<std::size_t>(std::count(passed.begin(), passed.end(), '\n'));
  }

  std::istringstream stream_;
  std::string file_;
  std::size_t line_;
  std::size_t counted_ = 0;
  std::string key_;
  Json fields_ = Json::object();
  std::vector<std::string> tags_;
  /// The last key, at any depth.
  std::string name_;
  bool has_new_name_ = true;
  std::vector<std::string> strings_;
  int header_values_ = 0;
  int event_values_ = 0;
  bool has_stdout_ = false;
  /// Whether the value of `key_` is an array.
  bool is_list_ = false;
  Opening opening_;
};

std::string_view first_line(LineReader& lines) {
  while (const auto line = lines.next()) {
    const auto text = trim_line(*line);
    if (!text.empty() && !text.starts_with('#')) return text;
  }
  const std::string cause = lines.offset() == 0 ? "the file is empty" : "it has no header" + kOtherRecorders;
  throw FileError(lines.input().name(), 1, "not an asciicast recording: " + lines.input().damage().value_or(cause));
}

/// A value that does not end on its first line was pretty-printed, as v1 usually is, or is damaged.
std::string read_opening_text(std::string_view start, LineReader& lines) {
  std::string text(start);
  if (Json::accept(text)) return text;
  bool tried = false;
  const bool may_be_v1 = !text.ends_with('}') || text.find("\"stdout\"") != std::string::npos;
  while (const auto line = may_be_v1 ? lines.next() : std::nullopt) {
    text.append("\n").append(*line);
    if (text.size() > limits::kOpeningBytes) {
      throw FileError(lines.input().name(), lines.line_number(),
                      fmt::format("a header or v1 recording is over the limit of {} MiB", limits::kOpeningBytes >> 20));
    }
    if (line->starts_with('}') && !std::exchange(tried, true) && Json::accept(text)) break;
  }
  return text;
}

}  // namespace

Opening read_opening(LineReader& lines) {
  const std::string& file = lines.input().name();
  const std::string_view start = first_line(lines);
  const std::size_t line = lines.line_number();
  if (is_utf16(start)) throw FileError(file, line, "the text is UTF-16, but asciicast is UTF-8; convert it with iconv");
  if (!start.starts_with('{'))
    throw FileError(file, line, "not an asciicast recording: it has no JSON header" + kOtherRecorders);
  if (start.find("}\r") != std::string_view::npos)
    throw FileError(file, line, "lines end in CR alone, but asciicast needs LF or CRLF");
  return OpeningParser(read_opening_text(start, lines), file, line).parse();
}

std::optional<Header> read_later_header(std::string_view line) {
  if (!line.starts_with('{') || line.find("\"version\"") == std::string_view::npos) return std::nullopt;
  try {
    return OpeningParser(std::string(line), {}, 0).parse().header;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

std::string nesting_refusal() {
  return fmt::format("JSON nesting is over the limit of {} levels", limits::kJsonDepth);
}

}  // namespace castdedup
