// What a program accepts on its command line, as plain data. `run_program` parses it.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace foothold::cli {

/// One option, flag or positional argument, bound to a variable whose present value is the default.
class Option {
 public:
  /// A `bool` makes a flag.
  using Variable = std::variant<bool*, int*, std::int64_t*, std::uint64_t*, double*, std::string*>;

  Option(std::string name, Variable variable, std::string help);

  /// Both ends are allowed.
  Option& range(double min, double max);
  /// For a string. Letter case is ignored, and the variable gets the spelling given here.
  Option& choices(std::vector<std::string> allowed);
  /// What the help calls the value, such as `FILE`.
  Option& value_name(std::string name);
  Option& required();
  /// Leaving it out means something other than any value.
  Option& without_default();

  /// Whether the command line or the environment set it.
  [[nodiscard]] bool given() const { return given_; }
  /// Sets the variable. Throws `InputError`, whose place is `source`.
  void assign(std::string_view given, const std::string& source);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& value_name() const { return value_name_; }
  [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool*>(variable_); }
  [[nodiscard]] bool is_required() const { return required_; }
  /// The help, with the range or choices and the default.
  [[nodiscard]] std::string description() const;
  /// `FOOTHOLD_ROOM_SIZE` for `--room-size`.
  [[nodiscard]] std::string environment_name() const;

 private:
  struct Range {
    double min;
    double max;
  };

  [[nodiscard]] std::string allowed_text() const;
  [[nodiscard]] std::string default_text() const;

  std::string name_;
  Variable variable_;
  std::string help_;
  std::string value_name_;
  std::optional<Range> range_;
  std::vector<std::string> choices_;
  bool required_ = false;
  bool has_default_ = true;
  bool given_ = false;
};

/// A program or one of its subcommands. The references that it returns stay valid while it lives.
struct Command {
  std::string name;
  std::string description;
  /// Runs when this is the innermost command named, and returns the exit status.
  std::function<int()> action{};
  /// An option that is not on the command line is then looked up as `Option::environment_name()`.
  bool reads_environment = false;
  std::list<Option> options{};
  std::list<Command> subcommands{};

  /// `names` is "--level", or "-o,--output" with the long one last.
  template <class T>
  Option& option(std::string names, T& variable, std::string help) {
    return options.emplace_back(std::move(names), &variable, std::move(help));
  }
  Option& flag(std::string names, bool& variable, std::string help);
  /// A required argument without a dash, such as "FILE".
  Option& positional(std::string label, std::string& variable, std::string help);
  Command& subcommand(std::string word, std::string help);
};

}  // namespace foothold::cli
