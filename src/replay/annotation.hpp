// An annotation is a standard marker event whose label starts with its kind, so every player shows it.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace castdedup {

/// The first is a plain marker, whose label is only its text.
constexpr std::array<std::string_view, 4> kAnnotationKinds = {"marker", "bug", "note", "milestone"};

struct Annotation {
  std::string_view kind = kAnnotationKinds.front();
  std::string_view text;

  std::string label() const {
    return kind == kAnnotationKinds.front() ? std::string(text) : std::string(kind).append(": ").append(text);
  }
};

inline Annotation parse_annotation(std::string_view label) {
  for (const std::string_view kind : kAnnotationKinds) {
    const std::string prefix = Annotation{kind}.label();
    if (!prefix.empty() && label.starts_with(prefix)) return {kind, label.substr(prefix.size())};
  }
  return {.text = label};
}

}  // namespace castdedup
