#include <algorithm>

#include "batch/file_kind.hpp"
#include "batch/stored.hpp"
#include "dedup/convert.hpp"
#include "dedup/studio.hpp"
#include "dedup/transcriber.hpp"
#include "library/insides.hpp"

namespace castdedup::v1 {
namespace {

Document document_from(castdedup::Document model, std::optional<std::string> stored_as = {}) {
  return Document(std::make_shared<Document::State>(Document::State{std::move(model), std::move(stored_as)}));
}

}  // namespace

Document convert(const std::filesystem::path& path, const Options& options) {
  return load(path, options, false);
}

Document load(const std::filesystem::path& path, const Options& options, bool only_lines) {
  ConvertOptions convert = options_for(options.keeping);
  convert.only_lines = only_lines;
  Input input = Input::open(path);
  if (kind_of(input, options.reading.input) == InputKind::Document) {
    return document_from(
        read_stored(input, {.size = options.reading.size}, convert, options.reading.redact.has_value()), input.name());
  }
  convert.shortcuts.threads = options.threads;
  if (options.progress)
    convert.progress = [&, total = input.stored_size()](std::uint64_t done) { options.progress(done, total); };
  CastReader reader(std::move(input), options_for(options.reading, path, options.threads));
  return document_from(castdedup::convert(reader, convert));
}

struct Converter::State {
  State(Size start, Keeping keeping) : size(start), options(options_for(std::move(keeping))) {}

  Size size;
  ConvertOptions options;
  dedup::Transcriber transcriber{size, options};
  dedup::Studio studio{size, options, [this](dedup::Film& film) { transcriber.add(film); }};
  ReadPosition position;
};

Converter::Converter(Size size, Keeping keeping) : state_(std::make_unique<State>(checked(size), std::move(keeping))) {}
Converter::Converter(Converter&& other) noexcept = default;
Converter& Converter::operator=(Converter&& other) noexcept = default;
Converter::~Converter() = default;

std::unique_ptr<Converter::State> Converter::take_state() {
  if (!state_) throw std::logic_error("the converter has ended");
  return std::move(state_);
}

void Converter::feed(Time time, EventKind kind, std::string_view data) {
  Event event{checked(time), kind, data};
  if (kind == EventKind::Resize) {
    const auto size = parse_size(data);
    if (!size) throw std::invalid_argument("the new size is not COLSxROWS");
    event.size = checked(*size);
  }
  // An exception leaves the stages in mid-step, so the state then goes with it.
  auto state = take_state();
  event.time = state->position.clock = std::max(event.time, state->position.clock);
  event.index = state->position.events++;
  state->studio.play(event);
  state_ = std::move(state);
}

Document Converter::finish() {
  const auto state = take_state();
  return document_from(std::move(state->transcriber).finish(std::move(state->studio).finish(state->position)));
}

}  // namespace castdedup::v1
