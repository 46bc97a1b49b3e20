#include "support/recording.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

#include "render/json_writer.hpp"
#include "render/text.hpp"

namespace castdedup::testing {

Recording& Recording::print(std::string_view text) {
  std::string data;
  for (const char byte : text) data += byte == '\n' ? "\r\n" : std::string(1, byte);
  return event("o", data);
}

Recording& Recording::event(std::string code, std::string data) {
  steps_.push_back({now_, std::move(code), std::move(data)});
  return *this;
}

Recording& Recording::wait(Time time) {
  now_ += time;
  return *this;
}

Recording& Recording::type(std::string_view keys) {
  for (const char key : keys) wait(150ms).print(std::string(1, key));
  return *this;
}

std::string Recording::cast(int version) const {
  using Json = nlohmann::json;
  Json header = {{"version", version}, {"width", size_.cols}, {"height", size_.rows}};
  if (version == 3) header = {{"version", 3}, {"term", {{"cols", size_.cols}, {"rows", size_.rows}}}};
  if (version == 1) header["stdout"] = Json::array();
  std::string events;
  Time previous{};
  for (const Step& step : steps_) {
    if (version == 1 && step.code != "o") continue;
    const double seconds = to_seconds(version == 2 ? step.time : step.time - std::exchange(previous, step.time));
    if (version == 1) header["stdout"].push_back({seconds, step.data});
    if (version != 1) events += Json{seconds, step.code, step.data}.dump() + "\n";
  }
  return header.dump(version == 1 ? 1 : -1) + "\n" + events;
}

CastReader read_cast(std::string bytes, ReadOptions options) {
  return CastReader(Input::from_bytes("test.cast", std::move(bytes)), std::move(options));
}

Document clean_document(const Recording& recording, const ConvertOptions& options) {
  CastReader reader = read_cast(recording.cast(), {.strict = true});
  return convert(reader, options);
}

Document convert_fixture(const std::filesystem::path& path, const ConvertOptions& options) {
  CastReader reader(Input::open(path));
  return convert(reader, options);
}

std::string text_of(const Document& document) {
  std::ostringstream out;
  write_text(out, document);
  return out.str();
}

std::string superseded_text(const Document& document) {
  std::string text;
  for (const Superseded& entry : document.superseded) {
    for (const Line& line : entry.lines) text.append(line.text()) += '\n';
  }
  return text;
}

std::string json_of(const Document& document) {
  std::ostringstream out;
  write_json(out, document);
  return out.str();
}

std::string clean_text(const Recording& recording, const ConvertOptions& options) {
  return text_of(clean_document(recording, options));
}

}  // namespace castdedup::testing
