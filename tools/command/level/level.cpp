#include <iostream>
#include <memory>

#include "cli/program.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/formats/level_writer.hpp"
#include "tools/command/level/drawing.hpp"
#include "tools/command/level/inspection.hpp"
#include "tools/command/output_file.hpp"
#include "tools/command/subcommands.hpp"

namespace foothold::tools {
namespace {

struct LevelArguments {
  cli::WorldFlags files;
  std::string output;
  bool json = false;
};

int check(const LevelArguments& arguments) {
  const Inspection inspection = inspect(arguments.files);
  std::cout << (arguments.json ? report_json(inspection) : report_text(inspection));
  return cli::kExitDone;
}

template <class Write>
int save(const LevelArguments& arguments, Write write) {
  const Inspection inspection = inspect(arguments.files);
  write_output(arguments.output, inspection.file, [&](std::ostream& out) { write(out, inspection.level); });
  arguments.files.print_warnings(inspection.report.warnings);
  return cli::kExitDone;
}

int draw(const LevelArguments& arguments) {
  const std::string title = formats::file_name(formats::path_from(arguments.files.level).filename());
  return save(arguments, [&](std::ostream& out, const Level& level) { draw_level(out, level, title); });
}

int write_rules(const LevelArguments& arguments) {
  const cli::WorldFlags& files = arguments.files;
  // They may hold comments, and rules for other maps.
  if (std::error_code error; std::filesystem::equivalent(formats::path_from(arguments.output),
                                                         formats::path_from(files.rules), error))
    throw InputError("", "the output would replace the rules that it is made from", arguments.output);
  const Inspection inspection = inspect(files, /*wants_rules=*/true);
  write_output(arguments.output, inspection.file, [&](std::ostream& out) { out << inspection.report.rules; });
  files.print_warnings(inspection.report.warnings);
  return cli::kExitDone;
}

}  // namespace

void add_level(cli::Command& program, const GameTools& game) {
  const auto arguments = std::make_shared<LevelArguments>();
  arguments->files.own = game.world;
  cli::Command& level =
      program.subcommand("level", "Check, convert or draw a level or a map, or write a map's rules.");
  const auto add = [&](const char* word, const char* help, const char* output) -> cli::Command& {
    cli::Command& command = level.subcommand(word, help);
    command.positional("FILE", arguments->files.level, "A level file, a Tiled map or an LDtk project");
    if (output != nullptr)
      command.option("-o,--output", arguments->output, "The file to write, or - for standard output")
          .value_name(output)
          .required();
    arguments->files.add_options_to(command);
    return command;
  };

  cli::Command& checking = add("check", "Say what became of each layer, tile and object, and why.", nullptr);
  checking.flag("--json", arguments->json, "Print the report as one JSON object");
  checking.action = [arguments] { return check(*arguments); };
  add("convert", "Write it as a level file.", "OUT.json").action = [arguments] {
    return save(*arguments, formats::write_level);
  };
  add("draw", "Draw it as an SVG.", "OUT.svg").action = [arguments] { return draw(*arguments); };
  add("rules", "Write what became of a map as a rules file, ready to edit.", "OUT.toml").action =
      [arguments] { return write_rules(*arguments); };
}

}  // namespace foothold::tools
