#pragma once

#include <cstddef>
#include <utility>

namespace castdedup {

/// Shares a value within one thread. Once a program has a second thread, std::shared_ptr takes a lock for each copy.
template <typename Value>
class Counted {
 public:
  Counted() = default;
  Counted(const Counted& other) : block_(other.block_) {
    if (block_) ++block_->owners;
  }
  Counted(Counted&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  Counted& operator=(Counted other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~Counted() {
    if (block_ && --block_->owners == 0) destroy(block_);
  }

  template <typename... Arguments>
  static Counted make(Arguments&&... arguments) {
    Counted made;
    made.block_ = new Block{Value(std::forward<Arguments>(arguments)...)};
    return made;
  }

  const Value& operator*() const { return block_->value; }
  const Value* operator->() const { return &block_->value; }
  /// The value, or a copy that takes its place if it is shared.
  Value& to_change() {
    if (block_->owners > 1) *this = make(block_->value);
    return block_->value;
  }
  explicit operator bool() const { return block_ != nullptr; }
  bool operator==(const Counted&) const = default;

 private:
  struct Block {
    Value value;
    std::size_t owners = 1;
  };

  [[gnu::noinline]] static void destroy(Block* block) { delete block; }

  Block* block_ = nullptr;
};

}  // namespace castdedup
