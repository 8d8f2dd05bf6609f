// The only file that includes CLI11, which is slow to compile.
#include "cli/program.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <cstdlib>
#include <iostream>

#include "foothold/error.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/support/number.hpp"
#include "shared/support/platform/process.hpp"
#include "shared/support/text.hpp"

namespace foothold::cli {
namespace {

/// Also gives `text` the spelling that `words` has.
bool is_one_of(std::string& text, const std::vector<std::string>& words) {
  return CLI::IsMember(words, CLI::ignore_case)(text).empty();
}

bool convert(std::string text, bool& variable) {
  variable = is_one_of(text, {"true", "yes", "on", "1"});
  return variable || is_one_of(text, {"false", "no", "off", "0"});
}

/// An empty value is usually a shell variable that was never set.
bool convert(std::string text, std::string& variable) { return !(variable = std::move(text)).empty(); }

// CLI11's own conversions would read 010 as eight, wrap -1 into an unsigned number, and take NaN.
bool convert(std::string_view text, double& variable) {
  const std::optional<double> number = parse_number(text.substr(text.starts_with('+') ? 1 : 0));
  variable = number.value_or(variable);
  return number.has_value();
}

template <class Integer>
bool convert(std::string_view text, Integer& variable) {
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, variable);
  return error == std::errc{} && stop == end;
}

bool has_variable(const Command& command, const Option& option) {
  return command.reads_environment && option.name().find("--") != std::string::npos;
}

void declare(CLI::App& app, const Command& command, Option& option) {
  std::string help = option.description();
  if (has_variable(command, option)) help += " [" + option.environment_name() + "]";
  const auto assign = [&option](const CLI::results_t& values) {
    option.assign(values.back(), option.name());
    return true;
  };
  CLI::Option* const declared = app.add_option(option.name(), assign, help);
  declared->option_text(option.is_flag() || option.value_name().empty() ? " " : option.value_name());
  if (option.is_flag()) declared->expected(0);
  // As with most tools, a later flag overrides an earlier one.
  if (option.name().starts_with('-')) declared->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  declared->required(!option.name().starts_with('-'));
}

void declare(CLI::App& app, Command& command) {
  app.set_version_flag("--version", "Foothold " FOOTHOLD_VERSION, "Print the version and exit");
  app.require_subcommand(0, 1);
  for (Option& option : command.options) declare(app, command, option);
  for (Command& sub : command.subcommands) declare(*app.add_subcommand(sub.name, sub.description), sub);
}

/// CLI11's own look-up ignores a variable whose value is wrong, where an operator must be told.
void fill_in_missing_options(Command& command) {
  for (Option& option : command.options) {
    if (!option.given() && has_variable(command, option)) {
      const char* const value = std::getenv(option.environment_name().c_str());
      if (value != nullptr && *value != '\0') option.assign(value, option.environment_name());
    }
    if (!option.given() && option.is_required()) throw CLI::RequiredError(option.name());
  }
}

int run_chosen(const CLI::App& app, Command& command) {
  fill_in_missing_options(command);
  std::string names;
  for (Command& sub : command.subcommands) {
    if (app.got_subcommand(sub.name)) return run_chosen(*app.get_subcommand(sub.name), sub);
    names += (names.empty() ? "" : ", ") + sub.name;
  }
  if (!command.action) throw CLI::RequiredError("A command (" + names + ")");
  return command.action();
}

int parse_and_run(Command& program, int argc, const char* const* argv) {
  CLI::App app(program.description, program.name);
  app.allow_windows_style_options(false);
  declare(app, program);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  }
  return run_chosen(app, program);
}

std::string& running_program() {
  static std::string name = "foothold";
  return name;
}

int complain(const std::string& message, int status) {
  complaint() << printable(message) << '\n';
  return status;
}

}  // namespace

void Option::assign(std::string_view given, const std::string& source) {
  given_ = true;
  std::string text(given);
  if ((choices_.empty() || is_one_of(text, choices_)) &&
      std::visit([&](auto* variable) { return convert(text, *variable); }, variable_) &&
      (!range_ || CLI::Range(range_->min, range_->max)(text).empty()))
    return;

  std::string expected = "a whole number";
  if (is_flag()) expected = "true or false";
  if (std::holds_alternative<double*>(variable_)) expected = "a number";
  if (std::holds_alternative<std::string*>(variable_)) expected = choices_.empty() ? "a value" : "one of";
  if (range_) expected += " from";
  if (const std::string allowed = allowed_text(); !allowed.empty()) expected += " " + allowed;
  throw InputError(source, "expected " + expected + ", not " + in_quotes(given));
}

std::string program_name(int argc, const char* const* argv) {
  if (argc < 1) return "game";
  const std::filesystem::path file = formats::path_from(argv[0]);
  return formats::file_name(lower_case(formats::file_name(file.extension())) == ".exe" ? file.stem()
                                                                                       : file.filename());
}

std::ostream& complaint() { return std::cerr << printable(running_program()) << ": "; }

int run_program(Command& program, int argc, const char* const* argv) {
  running_program() = program.name;
  platform::prepare_console();
  try {
    const int status = parse_and_run(program, argc, argv);
    if (!std::cout.flush()) return complain("cannot write to standard output", kExitFailed);
    return status;
  } catch (const CLI::ParseError& error) {
    return complain(std::string(error.what()) + "; see --help", kExitBadInput);
  } catch (const InputError& error) {
    return complain(error.what(), kExitBadInput);
  } catch (const std::bad_alloc&) {
    return complain("out of memory", kExitFailed);
  } catch (const std::exception& error) {
    return complain(error.what(), kExitFailed);
  }
}

}  // namespace foothold::cli
