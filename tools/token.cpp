// `foothold token`: keys and connect tokens.
#include "foothold/token.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <iostream>
#include <memory>
#include <system_error>

#include "cli/program.hpp"
#include "foothold/error.hpp"
#include "shared/security/key_file.hpp"
#include "shared/security/secrets.hpp"
#include "tools/subcommands.hpp"

namespace foothold::tools {
namespace {

/// Readable by its owner alone from the first byte, and never in place of a key that is there.
void write_new_secret(const std::string& path, const std::string& text) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0) {
    throw InputError({},
                     errno == EEXIST ? "it exists already, and a key is never overwritten"
                                     : std::generic_category().message(errno),
                     path);
  }
  const bool written =
      write(file, text.data(), text.size()) == static_cast<ssize_t>(text.size()) && fsync(file) == 0;
  const int error = errno;
  close(file);
  if (written) return;
  unlink(path.c_str());
  throw std::system_error(error, std::generic_category(), "cannot write " + path);
}

void add_keygen(cli::Command& token) {
  const auto path = std::make_shared<std::string>();
  cli::Command& command = token.subcommand("keygen", "Write a new key file.");
  command.option("-o,--output", *path, "The file to make").value_name("FILE").required();
  command.action = [path] {
    write_new_secret(*path, key_text(random_key()) + "\n");
    return cli::kExitDone;
  };
}

void add_issue(cli::Command& token) {
  struct Arguments {
    std::string key_file;
    std::uint64_t player = 0;
    int expires = 60;
    TokenClaims claims;
  };
  const auto arguments = std::make_shared<Arguments>();
  cli::Command& command = token.subcommand("issue", "Print a connect token for one player.");
  command.option("--key-file", arguments->key_file, "Its first key seals the token")
      .value_name("FILE")
      .required();
  command.option("--player", arguments->player, "The player's number").value_name("ID").required();
  command.option("--room", arguments->claims.room, "The room to join").value_name("NAME");
  command.option("--server", arguments->claims.server, "Good only for the server with this --server-name")
      .value_name("NAME");
  command.option("--expires", arguments->expires, "Good for this long")
      .range(1, 31'536'000)
      .value_name("SECONDS");
  command.action = [arguments] {
    arguments->claims.player = static_cast<PlayerId>(arguments->player);
    arguments->claims.expires = std::chrono::system_clock::now() + std::chrono::seconds(arguments->expires);
    std::cout << issue_token(load_keys(arguments->key_file).front(), arguments->claims) << '\n';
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
