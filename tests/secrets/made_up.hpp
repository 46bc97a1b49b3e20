// Secrets are made up as the tests run, so that no file of the project holds one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "secrets/scan.hpp"
#include "support/random_output.hpp"
#include "support/recording.hpp"

namespace castdedup::testing {

constexpr std::string_view kAlphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

std::string random_text(Dice& dice, int length, std::string_view alphabet = kAlphanumerics);
std::string made_up_token(Dice& dice, int length = 36);
std::string made_up_token(unsigned seed = 1);

const Rules& usual_rules();
std::vector<SecretFinding> findings_in(const Recording& recording, const Rules& rules = usual_rules());
/// Options to read a file's bytes without their secrets.
ReadOptions redacting(const std::string& cast, const Rules& rules = usual_rules());
std::string redacted_text(const Recording& recording, const Rules& rules = usual_rules());

/// The longest part of a secret that a text has in a row, whatever blanks, line ends and borders come between.
std::size_t longest_part(std::string_view secret, std::string_view text);
/// The longest part that survives redaction, in any format, any frame, or the bytes of the recording.
std::size_t longest_survivor(std::string_view secret, const Recording& recording);

}  // namespace castdedup::testing
