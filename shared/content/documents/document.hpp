// A parsed JSON, TOML or XML file. The readers see only this, and every error has its place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "foothold/error.hpp"
#include "foothold/units.hpp"
#include "shared/content/documents/limits.hpp"
#include "shared/content/documents/spelling.hpp"

namespace foothold::formats {

enum class Kind : std::uint8_t { null, boolean, number, text, date, list, table };

/// One value. A document holds them in file order, each list or table followed by its contents.
struct Node {
  Kind kind = Kind::null;
  std::uint32_t line = 0;
  std::string key{};   ///< Within a table.
  std::string text{};  ///< Of a text, or as a number was written where `number` may have rounded it.
  double number = 0;   ///< 0 or 1 for a boolean.
  std::size_t parent = 0;
  std::size_t ordinal = 0;  ///< Within the parent.
  std::size_t end = 0;      ///< One past the last of its contents.
  std::size_t size = 0;     ///< Of a list or table, with the entries that were dropped.
};

class Document;

/// A view of one node. An accessor throws `InputError` when the value is not what it asks for.
class Value {
 public:
  Value(const Document& document, std::size_t index) : document_(&document), index_(index) {}

  [[nodiscard]] Kind kind() const { return node().kind; }
  [[nodiscard]] const std::string& key() const { return node().key; }
  [[nodiscard]] std::uint32_t line() const { return node().line; }
  [[nodiscard]] const std::string& file() const;
  /// Such as `shapes[3].polygon`.
  [[nodiscard]] std::string path() const;
  /// The line and the path.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(const std::string& cause) const;
  /// Fails with "expected `wanted`, not" what it is.
  [[noreturn]] void fail_expecting(const std::string& wanted) const;

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] int whole_number(int min, int max) const;
  [[nodiscard]] const std::string& text() const;
  /// A text, number or boolean, as text.
  [[nodiscard]] std::string as_written() const;
  /// Which of the words it is, in any letter case.
  [[nodiscard]] std::size_t choice(Words words) const;
  [[nodiscard]] Point point() const;
  [[nodiscard]] std::vector<Value> list() const;
  [[nodiscard]] std::vector<Value> members() const;
  /// What `Document::pack` kept in place of the entries that were dropped.
  [[nodiscard]] std::span<const std::uint32_t> packed() const;

  /// Fails unless this is a table with only these keys, each at most once.
  void allow_keys(std::initializer_list<std::string_view> keys) const;
  /// A table's member, in any letter case. A null one counts as absent.
  [[nodiscard]] std::optional<Value> find(std::string_view key) const;
  [[nodiscard]] Value require(std::string_view key) const;
  /// Fails when this value makes `count` of some `things`, and that is over the limit.
  void check_count(std::size_t count, std::size_t limit, const char* things) const;
  /// Fails when this table's `version` is one that these readers do not know.
  void check_version() const;

  /// An error about a part of this value, such as a `World` throws, with the file and the line added.
  /// `known_line` is for a part that the document has dropped.
  [[nodiscard]] InputError locate(const InputError& error, std::uint32_t known_line = 0) const;

 private:
  [[nodiscard]] const Node& node() const;
  void expect(Kind wanted, const char* description) const;
  template <class Visit>
  void for_each_child(Visit visit) const;
  [[nodiscard]] std::uint32_t line_of(std::string_view inner_path) const;

  const Document* document_;
  std::size_t index_;
};

class Document {
 public:
  explicit Document(std::string name, std::size_t max_nesting = kMaxNesting)
      : name_(std::move(name)), max_nesting_(max_nesting) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Value root() const { return {*this, 0}; }
  [[nodiscard]] const Node& operator[](std::size_t index) const { return nodes_[index]; }

  /// Adds a value to the innermost open list or table. Throws past the limits on nesting and values.
  Value add(Node node);
  /// Ends the innermost open list or table.
  Value close();
  /// Forgets the last finished entry of the innermost open list, so that a long list needs no memory.
  void drop_last();
  /// Numbers that belong to the innermost open list or table, at four bytes each instead of a node.
  std::vector<std::uint32_t>& pack() { return packed_[open_.back()]; }
  [[nodiscard]] std::span<const std::uint32_t> packed(std::size_t index) const;
  /// How many lists and tables are open.
  [[nodiscard]] std::size_t depth() const { return open_.size(); }
  [[nodiscard]] const Node& innermost() const { return nodes_[open_.back()]; }

 private:
  std::string name_;
  std::size_t max_nesting_;
  std::vector<Node> nodes_;
  std::map<std::size_t, std::vector<std::uint32_t>> packed_;
  std::vector<std::size_t> open_;
  std::size_t last_finished_ = 0;
};

}  // namespace foothold::formats
