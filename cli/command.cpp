#include "cli/command.hpp"

#include <type_traits>
#include <utility>

#include "shared/support/text.hpp"

namespace foothold::cli {

Option::Option(std::string name, Variable variable, std::string help)
    : name_(std::move(name)),
      variable_(variable),
      help_(std::move(help)),
      value_name_(std::holds_alternative<std::string*>(variable) ? "TEXT" : "N") {}

Option& Option::range(double min, double max) {
  range_ = Range{min, max};
  return *this;
}

Option& Option::choices(std::vector<std::string> allowed) {
  choices_ = std::move(allowed);
  return value_name("NAME");
}

Option& Option::value_name(std::string name) {
  value_name_ = std::move(name);
  return *this;
}

Option& Option::without_default() {
  has_default_ = false;
  return *this;
}

Option& Option::required() {
  required_ = true;
  return *this;
}

std::string Option::allowed_text() const {
  if (range_) return number_text(range_->min) + " to " + number_text(range_->max);
  std::string list;
  for (const std::string& choice : choices_) list += (list.empty() ? "" : ", ") + choice;
  return list;
}

std::string Option::default_text() const {
  if (required_ || is_flag()) return {};
  return std::visit(
      [&]<class T>(const T* variable) -> std::string {
        if constexpr (std::is_same_v<T, std::string>) {
          return *variable;
        } else {
          // A number outside the range stands for "not set".
          const auto value = static_cast<double>(*variable);
          return range_ && (value < range_->min || value > range_->max) ? "" : number_text(value);
        }
      },
      variable_);
}

std::string Option::description() const {
  std::string notes = allowed_text();
  if (const std::string value = default_text(); has_default_ && !value.empty()) {
    notes += (notes.empty() ? "default " : "; default ") + value;
  }
  return notes.empty() ? help_ : help_ + " (" + notes + ")";
}

std::string Option::environment_name() const {
  std::string result = "FOOTHOLD_";
  for (const char letter : name_.substr(name_.rfind("--") + 2)) {
    const bool lower = letter >= 'a' && letter <= 'z';
    result += letter == '-' ? '_' : static_cast<char>(lower ? letter - 'a' + 'A' : letter);
  }
  return result;
}

Option& Command::flag(std::string names, bool& variable, std::string help) {
  return option(std::move(names), variable, std::move(help));
}

Option& Command::positional(std::string label, std::string& variable, std::string help) {
  return option(std::move(label), variable, std::move(help)).value_name("").required();
}

Command& Command::subcommand(std::string word, std::string help) {
  return subcommands.emplace_back(Command{std::move(word), std::move(help)});
}

}  // namespace foothold::cli
