#include "shared/content/documents/document.hpp"

#include <algorithm>
#include <cmath>

#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

std::string place_text(std::uint32_t line, const std::string& path) {
  return "line " + std::to_string(line) + (path.empty() ? "" : ", " + path);
}

std::string key_text(const std::string& key) {
  constexpr std::size_t kLongestBare = 40;
  const bool bare = !key.empty() && key.size() <= kLongestBare && key.find(' ') == std::string::npos;
  return bare ? printable(key) : in_quotes(key);
}

std::string describe(const Node& node) {
  switch (node.kind) {
    case Kind::null:
      return "null";
    case Kind::boolean:
      return node.number != 0 ? "true" : "false";
    case Kind::number:
      return number_text(node.number);
    case Kind::text:
      return "the text " + in_quotes(node.text);
    case Kind::date:
      return "a date or time";
    case Kind::list:
      return "a list of " + std::to_string(node.size);
    case Kind::table:
      break;
  }
  return "a table of keys";
}

}  // namespace

const Node& Value::node() const { return (*document_)[index_]; }

template <class Visit>
void Value::for_each_child(Visit visit) const {
  for (std::size_t child = index_ + 1; child < node().end; child = (*document_)[child].end) {
    visit(Value(*document_, child));
  }
}

const std::string& Value::file() const { return document_->name(); }

std::string Value::path() const {
  if (index_ == 0) return {};
  const Value parent(*document_, node().parent);
  const std::string before = parent.path();
  if (parent.kind() == Kind::list) return before + "[" + std::to_string(node().ordinal) + "]";
  return before + (before.empty() ? "" : ".") + key_text(key());
}

std::string Value::place() const { return place_text(line(), path()); }

void Value::fail(const std::string& cause) const { throw InputError(place(), cause, document_->name()); }

void Value::fail_expecting(const std::string& wanted) const {
  fail("expected " + wanted + ", not " + describe(node()));
}

void Value::expect(Kind wanted, const char* description) const {
  if (kind() != wanted) fail_expecting(description);
}

bool Value::boolean() const {
  expect(Kind::boolean, "true or false");
  return node().number != 0;
}

double Value::number() const {
  expect(Kind::number, "a number");
  return node().number;
}

int Value::whole_number(int min, int max) const {
  const double value = node().number;
  if (kind() == Kind::number && value >= min && value <= max && value == std::floor(value)) {
    return static_cast<int>(value);
  }
  fail_expecting("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
}

const std::string& Value::text() const {
  expect(Kind::text, "text in quotes");
  return node().text;
}

std::string Value::as_written() const {
  if (kind() == Kind::text || !node().text.empty()) return node().text;
  if (kind() == Kind::number) return std::to_string(static_cast<std::int64_t>(node().number));
  expect(Kind::boolean, "text, a number, true or false");
  return describe(node());
}

std::size_t Value::choice(Words words) const {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (same_word(text(), words[i])) return i;
  }
  fail("unknown value " + in_quotes(text()) + "; " + advice_for(text(), words));
}

Point Value::point() const {
  if (kind() != Kind::list || node().size != 2) fail_expecting("[x, y]");
  const Value x(*document_, index_ + 1);
  return {x.number(), Value(*document_, x.node().end).number()};
}

std::vector<Value> Value::list() const {
  expect(Kind::list, "a list");
  std::vector<Value> entries;
  for_each_child([&](Value entry) { entries.push_back(entry); });
  return entries;
}

std::vector<Value> Value::members() const {
  expect(Kind::table, "a table of keys");
  std::vector<Value> entries;
  for_each_child([&](Value entry) { entries.push_back(entry); });
  return entries;
}

std::span<const std::uint32_t> Value::packed() const { return document_->packed(index_); }

void Value::allow_keys(std::initializer_list<std::string_view> keys) const {
  expect(Kind::table, "a table of keys");
  std::uint64_t seen = 0;
  for_each_child([&](Value member) {
    const auto* known =
        std::find_if(keys.begin(), keys.end(), [&](auto key) { return same_word(key, member.key()); });
    if (known == keys.end())
      member.fail("unknown key; " + advice_for(member.key(), {keys.begin(), keys.size()}));
    const std::uint64_t bit = std::uint64_t{1} << (known - keys.begin());
    if ((seen & bit) != 0) member.fail("this key is given twice");
    seen |= bit;
  });
}

std::optional<Value> Value::find(std::string_view key) const {
  expect(Kind::table, "a table of keys");
  std::optional<Value> found;
  for_each_child([&](Value member) {
    if (member.kind() != Kind::null && same_word(member.key(), key)) found = member;
  });
  return found;
}

Value Value::require(std::string_view key) const {
  const std::optional<Value> found = find(key);
  if (!found) fail("the key " + in_quotes(key) + " is missing");
  return *found;
}

void Value::check_count(std::size_t count, std::size_t limit, const char* things) const {
  if (count > limit) fail("more than the limit of " + std::to_string(limit) + " " + things);
}

void Value::check_version() const {
  const std::optional<Value> version = find("version");
  if (!version) return;
  if (version->number() > kFormatVersion) {
    version->fail("version " + number_text(version->number()) + " needs a newer Foothold; this one reads " +
                  "up to version " + std::to_string(kFormatVersion));
  }
  static_cast<void>(version->whole_number(1, kFormatVersion));
}

// Of the deepest value on the way to `inner_path`, which may name a default that the file does not hold.
std::uint32_t Value::line_of(std::string_view inner_path) const {
  if (inner_path.starts_with('.')) inner_path.remove_prefix(1);
  std::uint32_t found = line();
  for_each_child([&](Value child) {
    const std::string step =
        kind() == Kind::list ? "[" + std::to_string(child.node().ordinal) + "]" : child.key();
    if (!same_word(inner_path.substr(0, step.size()), step)) return;
    const std::string_view rest = inner_path.substr(step.size());
    if (rest.empty() || rest.starts_with('.') || rest.starts_with('[')) found = child.line_of(rest);
  });
  return found;
}

InputError Value::locate(const InputError& error, std::uint32_t known_line) const {
  std::string whole_path = path();
  whole_path += (whole_path.empty() || error.place().empty() ? "" : ".") + error.place();
  const std::uint32_t found = known_line != 0 ? known_line : line_of(error.place());
  return {place_text(found, whole_path), error.cause(), document_->name()};
}

Value Document::add(Node node) {
  const std::size_t index = nodes_.size();
  const bool opens = node.kind == Kind::list || node.kind == Kind::table;
  if (!open_.empty()) {
    node.parent = open_.back();
    node.ordinal = nodes_[node.parent].size++;
  }
  node.end = index + 1;
  nodes_.push_back(std::move(node));
  const Value added(*this, index);
  added.check_count(nodes_.size(), kMaxValues, "values");
  if (opens && depth() == max_nesting_) {
    added.fail("nested deeper than the limit of " + std::to_string(max_nesting_));
  }
  if (opens) open_.push_back(index);
  last_finished_ = index;
  return added;
}

Value Document::close() {
  last_finished_ = open_.back();
  open_.pop_back();
  nodes_[last_finished_].end = nodes_.size();
  return {*this, last_finished_};
}

void Document::drop_last() {
  nodes_.resize(last_finished_);
  packed_.erase(packed_.lower_bound(last_finished_), packed_.end());
}

std::span<const std::uint32_t> Document::packed(std::size_t index) const {
  const auto found = packed_.find(index);
  return found == packed_.end() ? std::span<const std::uint32_t>() : found->second;
}

}  // namespace foothold::formats
