// FlatBuffers, with the checks that its verifier leaves out.
#pragma once

#include <flatbuffers/flatbuffers.h>

#include <array>
#include <cstring>
#include <string>

#include "foothold/transport.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

/// A received message. It is copied, since a transport's bytes may lie at any address.
template <class Root>
class Verified {
 public:
  explicit Verified(Bytes message) {
    if (message.empty() || message.size() > bytes_.size()) return;
    std::memcpy(bytes_.data(), message.data(), message.size());
    flatbuffers::Verifier verifier(bytes_.data(), message.size());
    if (verifier.VerifyBuffer<Root>(nullptr)) root_ = flatbuffers::GetRoot<Root>(bytes_.data());
  }
  Verified(const Verified&) = delete;
  Verified& operator=(const Verified&) = delete;

  explicit operator bool() const { return root_ != nullptr; }
  const Root* operator->() const { return root_; }

 private:
  alignas(8) std::array<std::uint8_t, kMaxMessageBytes> bytes_;
  const Root* root_ = nullptr;
};

/// Room on the stack for any message that may be sent.
class MessageAllocator : public flatbuffers::Allocator {
 public:
  static constexpr std::size_t kRoom = 2 * kMaxMessageBytes;

  std::uint8_t* allocate(std::size_t size) override {
    return size <= kRoom ? room_.data() : new std::uint8_t[size];
  }
  void deallocate(std::uint8_t* bytes, std::size_t size) override {
    if (size > kRoom) delete[] bytes;
  }

 private:
  alignas(8) std::array<std::uint8_t, kRoom> room_;
};

/// Replaces `message` with the table that `build(builder)` returns.
template <class Build>
void build_message(Buffer& message, Build build) {
  MessageAllocator allocator;
  flatbuffers::FlatBufferBuilder builder(MessageAllocator::kRoom, &allocator);
  builder.Finish(build(builder));
  message.assign(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
}

template <class Build>
Buffer build_message(Build build) {
  Buffer message;
  build_message(message, build);
  return message;
}

inline flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> add_bytes(
    flatbuffers::FlatBufferBuilder& builder, Bytes bytes) {
  return bytes.empty() ? 0 : builder.CreateVector(bytes.data(), bytes.size());
}

inline flatbuffers::Offset<flatbuffers::String> add_text(flatbuffers::FlatBufferBuilder& builder,
                                                         const std::string& text) {
  return text.empty() ? 0 : builder.CreateString(text);
}

/// An absent vector or string is an empty one.
inline Bytes bytes_of(const flatbuffers::Vector<std::uint8_t>* vector) {
  return vector == nullptr ? Bytes{} : Bytes{vector->data(), vector->size()};
}

inline Buffer copy_of(const flatbuffers::Vector<std::uint8_t>* vector) {
  const Bytes bytes = bytes_of(vector);
  return {bytes.begin(), bytes.end()};
}

/// The verifier lets a struct with 64-bit fields lie at any multiple of four.
template <class Struct>
Struct copy_of_struct(const Struct* sent) {
  Struct copy;
  std::memcpy(&copy, static_cast<const void*>(sent), sizeof copy);
  return copy;
}

inline std::string text_of(const flatbuffers::String* text) {
  return text == nullptr ? std::string{} : text->str();
}

template <class T>
std::size_t size_of(const flatbuffers::Vector<T>* vector) {
  return vector == nullptr ? 0 : vector->size();
}

}  // namespace foothold
