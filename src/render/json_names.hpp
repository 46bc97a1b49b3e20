// What the JSON writer and reader must agree on.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "castdedup/style.hpp"

namespace castdedup {

constexpr int kDocumentVersion = 1;

constexpr std::array<std::pair<Attribute, std::string_view>, 7> kAttributeNames = {{
    {Attribute::Bold, "bold"},
    {Attribute::Faint, "faint"},
    {Attribute::Italic, "italic"},
    {Attribute::Underline, "underline"},
    {Attribute::Strikethrough, "strikethrough"},
    {Attribute::Blink, "blink"},
    {Attribute::Inverse, "inverse"},
}};

}  // namespace castdedup
