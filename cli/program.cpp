// The only file that includes CLI11, which is slow to compile.
#include "cli/program.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdlib>
#include <iostream>

#include "foothold/error.hpp"
#include "shared/math/text.hpp"
#include "shared/platform/process.hpp"

namespace foothold::cli {
namespace {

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

int complain(const Command& program, const std::string& message, int status) {
  std::cerr << program.name << ": " << printable(message) << '\n';
  return status;
}

}  // namespace

int run_program(Command& program, int argc, const char* const* argv) {
  platform::prepare_console();
  try {
    const int status = parse_and_run(program, argc, argv);
    if (!std::cout.flush()) return complain(program, "cannot write to standard output", kExitFailed);
    return status;
  } catch (const CLI::ParseError& error) {
    return complain(program, std::string(error.what()) + "; see --help", kExitBadInput);
  } catch (const InputError& error) {
    return complain(program, error.what(), kExitBadInput);
  } catch (const std::bad_alloc&) {
    return complain(program, "out of memory", kExitFailed);
  } catch (const std::exception& error) {
    return complain(program, error.what(), kExitFailed);
  }
}

}  // namespace foothold::cli
