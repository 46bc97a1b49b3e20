// The timing file cuts the log into events. What it does not cover is read without times, so no text is lost.
#include <fmt/core.h>

#include "base/limits.hpp"
#include "cast/capture/capture.hpp"
#include "cast/capture/script_lines.hpp"
#include "cast/capture/untimed.hpp"
#include "cast/character_joiner.hpp"
#include "io/text_file.hpp"

namespace castdedup {
namespace {

class Script final : public Capture {
 public:
  Script(LineReader& log, CaptureOptions options) : options_(std::move(options)) {
    read_start(log);
    untimed_ = Untimed(options_.size.value_or(header.size).rows);
    if (options_.timing_file.empty()) return;
    if (has_crlf_)
      throw FileError(log.input().name(), 1, "its line endings were changed, so the timing no longer fits");
    timing_.emplace(log.input().open_alike(options_.timing_file), limits::kTimingLineBytes);
  }

  std::optional<Event> next(LineReader& log) override {
    if (timing_) {
      if (const auto event = next_timed(log); event || options_.is_growing) return event;
      if (const auto& damage = timing_->input().damage()) options_.report(in_timing(*damage));
      timing_.reset();
      is_past_timing_ = true;
      untimed_.load(output_.finish(), Untimed::Ending::None);
    }
    return next_untimed(log);
  }

 private:
  void read_start(LineReader& log) {
    std::size_t distance = 0;
    const std::string_view line = log.peek(distance).value_or("");
    const auto start = parse_script_start(trim_line(line));
    if (!start) return;
    header = start->header;
    if (start->has_size) doubted_beyond.reset();
    has_crlf_ = line.ends_with('\r');
    log.next();
  }

  FileError in_timing(const std::string& cause) const {
    return {timing_->input().name(), timing_->line_number(), cause};
  }

  std::optional<Event> next_timed(LineReader& log) {
    while (const auto line = timing_->next()) {
      if (options_.is_growing && timing_->unterminated()) break;
      if (trim_line(*line).empty()) continue;
      const auto entry = parse_timing_entry(trim_line(*line));
      if (!entry && !has_entries_) throw in_timing("not a timing file of script: the line is not DELAY BYTES");
      has_entries_ = true;
      if (!entry) {
        options_.report(in_timing("the line is no timing entry, so later times are off"));
        continue;
      }
      const bool takes_bytes = entry->kind == TimingEntry::Kind::Output ||
                               (entry->kind == TimingEntry::Kind::Input && input_log_ == output_log_);
      if (takes_bytes) return take_from(log, *entry);
      Event event = event_for(*entry);
      event.time = entry->pause;
      if (event.kind != EventKind::Unknown || event.time > Time{}) return event;
    }
    return std::nullopt;
  }

  std::optional<Event> take_from(LineReader& log, const TimingEntry& entry) {
    if (entry.length > limits::kLineBytes)
      throw in_timing(fmt::format("the entry is over the limit of {} MiB", limits::kLineBytes / limits::kMiB));
    if (log.peek_bytes(entry.length).size() < entry.length) {
      if (!options_.is_growing) options_.report(in_timing(log.input().name() + " ends before its timing does"));
      return std::nullopt;
    }
    const bool is_output = entry.kind == TimingEntry::Kind::Output;
    data_ = (is_output ? output_ : input_).join(log.take_bytes(entry.length));
    return Event{entry.pause, is_output ? EventKind::Output : EventKind::Input, data_};
  }

  /// Of unknown kind if it only lets time pass.
  Event event_for(const TimingEntry& entry) {
    if (entry.name == "OUTPUT_LOG") output_log_ = entry.value;
    if (entry.name == "INPUT_LOG") input_log_ = entry.value;
    if (entry.name == "EXIT_CODE") return exit_event(entry.value);
    const auto size = entry.name == "SIGWINCH" ? parse_window_change(entry.value) : std::nullopt;
    return size ? Event{.kind = EventKind::Resize, .size = *size} : Event{};
  }

  Event exit_event(std::string_view status) {
    has_exited_ = true;
    return {.kind = EventKind::Exit, .data = data_ = status};
  }

  /// Output has been through the terminal's driver, so its lines end otherwise than script's own.
  bool may_be_own(std::string_view line) const { return line.ends_with('\r') == has_crlf_; }

  std::optional<Event> next_untimed(LineReader& log) {
    while (true) {
      if (const auto event = untimed_.next()) return event;
      const auto line = log.next();
      if (!line || (options_.is_growing && log.unterminated())) return std::nullopt;
      if (std::exchange(is_past_timing_, false)) {
        // All that should be left is the newline before script's last line, and that line.
        if (line->empty()) continue;
        options_.report(
            {log.input().name(), log.line_number(), "the timing ends here; the rest is read without times"});
      }
      const std::string_view own = may_be_own(*line) ? trim_line(*line) : "";
      if (const auto status = parse_script_end(own)) {
        if (!status->empty() && !has_exited_) return exit_event(*status);
      } else if (parse_script_start(own)) {
        // `script -a` has added a session.
        has_exited_ = false;
        untimed_.load("\r", Untimed::Ending::None);
      } else {
        untimed_.load(*line, log.unterminated() ? Untimed::Ending::None : Untimed::Ending::LineFeed);
      }
    }
  }

  CaptureOptions options_;
  bool has_crlf_ = false;
  std::optional<LineReader> timing_;
  bool has_entries_ = false;
  bool is_past_timing_ = false;
  /// Keys are in the log only if these are the same.
  std::string output_log_;
  std::string input_log_;
  CharacterJoiner output_;
  CharacterJoiner input_;
  std::string data_;
  bool has_exited_ = false;
  Untimed untimed_{1};
};

}  // namespace

std::unique_ptr<Capture> open_script(LineReader& file, CaptureOptions options) {
  refuse_utf16(file);
  return std::make_unique<Script>(file, std::move(options));
}

}  // namespace castdedup
