// `foothold token`: keys and connect tokens.
#include "foothold/token.hpp"

#include <iostream>
#include <memory>

#include "cli/program.hpp"
#include "cli/replace_file.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/net/security/key_file.hpp"
#include "shared/net/security/secrets.hpp"
#include "tools/command/subcommands.hpp"

namespace foothold::tools {
namespace {

void add_keygen(cli::Command& token) {
  const auto path = std::make_shared<std::string>();
  cli::Command& command = token.subcommand("keygen", "Write a new key file.");
  command.option("-o,--output", *path, "The file to make").value_name("FILE").required();
  command.action = [path] {
    cli::write_new_secret(*path, key_text(random_key()) + "\n");
    return cli::kExitDone;
  };
}

void add_issue(cli::Command& token) {
  struct IssueArguments {
    std::string key_file;
    std::uint64_t player = 0;
    int expires = 60;
    std::string data;
    TokenClaims claims;
  };
  const auto arguments = std::make_shared<IssueArguments>();
  cli::Command& command = token.subcommand("issue", "Print a connect token for one player.");
  command.option("--key-file", arguments->key_file, "Its first key seals the token")
      .value_name("FILE")
      .required();
  command.option("--player", arguments->player, "The player's number").value_name("ID").required();
  command.option("--room", arguments->claims.room, "The room to join").value_name("NAME");
  command.option("--server", arguments->claims.server, "Good only for the server with this --server-name")
      .value_name("NAME");
  command.option("--name", arguments->claims.name, "The player's name").value_name("TEXT");
  command.option("--data", arguments->data, "For the game, sealed from the client").value_name("TEXT");
  command.flag("--watch-only", arguments->claims.watch_only, "Its holder may only be a spectator");
  command.option("--local-players", arguments->claims.local_players, "Players on the holder's connection")
      .range(1, kMaxLocalPlayers);
  command.option("--expires", arguments->expires, "Good for this long")
      .range(1, 31'536'000)
      .value_name("SECONDS");
  command.action = [arguments] {
    arguments->claims.player = static_cast<PlayerId>(arguments->player);
    arguments->claims.data.assign(arguments->data.begin(), arguments->data.end());
    arguments->claims.expires = std::chrono::system_clock::now() + std::chrono::seconds(arguments->expires);
    std::cout << issue_token(load_keys(formats::path_from(arguments->key_file)).front(), arguments->claims)
              << '\n';
    return cli::kExitDone;
  };
}

}  // namespace

void add_token(cli::Command& program) {
  cli::Command& token = program.subcommand("token", "Make keys and connect tokens.");
  add_keygen(token);
  add_issue(token);
}

}  // namespace foothold::tools
