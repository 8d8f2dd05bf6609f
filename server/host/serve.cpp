#include "server/host/serve.hpp"

#include <csignal>
#include <memory>

#include "cli/program.hpp"
#include "foothold/error.hpp"
#include "foothold/udp.hpp"
#include "server/flags.hpp"
#include "server/host/host.hpp"
#include "shared/udp/address.hpp"

namespace foothold {
namespace {

// Less than this, and a tick's worth of inputs from a few hundred players may not fit.
constexpr int kAdvisedBufferBytes = 1 << 20;

struct Arguments {
  std::string listen = "127.0.0.1:7777";
  RoomFlags room;
  int room_size = ServerOptions{}.room_size;
  int max_players = ServerOptions{}.max_players;
  int threads = ServerOptions{}.threads;
  ListenOptions listening;
  std::string key_file;
  bool open = false;
  // Under the ten seconds that Docker and Podman wait before they kill.
  int drain_seconds = 8;
  int resume_seconds = 30;
  std::string log_format = "text";
};

ListenOptions listen_options(const Arguments& arguments, const Address& address) {
  const bool keyed = !arguments.key_file.empty();
  if (keyed && arguments.open) throw InputError("--open", "it cannot be combined with --key-file");
  if (!keyed && !arguments.open && !address.is_loopback()) {
    throw InputError("--listen", "beyond loopback, give --key-file, or --open to let anyone join");
  }
  ListenOptions options = arguments.listening;
  options.max_connections = arguments.max_players;
  if (keyed) options.keys = load_keys(arguments.key_file);
  return options;
}

ServerOptions server_options(const Arguments& arguments, Log& log) {
  ServerOptions options = arguments.room.options();
  options.room_size = arguments.room_size;
  options.max_players = arguments.max_players;
  options.threads = arguments.threads;
  options.resume_time = std::chrono::seconds(arguments.resume_seconds);
  options.on_notice = [&log](const ServerNotice& notice) { log_notice(log, notice); };
  return options;
}

int serve(const Arguments& arguments) {
  std::signal(SIGPIPE, SIG_IGN);  // A log reader that goes away must not take the game with it.
  Log log(arguments.log_format == "json" ? Log::Format::json : Log::Format::text);
  const World world = arguments.room.world();
  Address address = resolve(arguments.listen);
  UdpListener listener = listen_udp(address.text(), listen_options(arguments, address));
  address.port = listener.port;

  Server server(world, std::move(listener.transport), server_options(arguments, log));
  Host host(server, log, std::chrono::seconds(arguments.drain_seconds));
  log.write(Log::Level::info, "listening",
            {{"address", address.text()},
             {"access", arguments.key_file.empty() ? "open" : "tokens"},
             {"version", FOOTHOLD_VERSION}});
  if (listener.receive_buffer_bytes < kAdvisedBufferBytes) {
    log.write(Log::Level::warning, "small_socket_buffer",
              {{"bytes", static_cast<std::uint64_t>(listener.receive_buffer_bytes)},
               {"advice", "for hundreds of players, raise net.core.rmem_max to 4194304"}});
  }
  host.run([](Time /*took*/) {});
  return cli::kExitDone;
}

}  // namespace

void add_serve(cli::Command& program) {
  const auto arguments = std::make_shared<Arguments>();
  program.reads_environment = true;
  program.option("--listen", arguments->listen, "The UDP address; port 0 picks a free one")
      .value_name("HOST:PORT");
  arguments->room.add_to(program);
  program.option("--room-size", arguments->room_size, "Players in a room").range(1, 256);
  program.option("--max-players", arguments->max_players, "Players in all").range(1, 3'800);
  program
      .option("--max-per-address", arguments->listening.max_per_address,
              "Connections from one address; loopback is exempt")
      .range(1, 3'800);
  program.option("--threads", arguments->threads, "Threads to share the rooms among").range(1, 64);
  program.option("--key-file", arguments->key_file, "Let in only holders of tokens sealed with these keys")
      .value_name("FILE");
  program.option("--server-name", arguments->listening.server_name, "Accept tokens that name this server")
      .value_name("NAME");
  program.flag("--open", arguments->open, "Let anyone join, even beyond loopback");
  program.option("--resume-seconds", arguments->resume_seconds, "How long a dropped player's character waits")
      .range(0, 3'600);
  program.option("--drain-seconds", arguments->drain_seconds, "How long players may stay after SIGTERM")
      .range(0, 86'400);
  program.option("--log-format", arguments->log_format, "How to log")
      .choices({"text", "json"})
      .value_name("FORMAT");
  program.action = [arguments] { return serve(*arguments); };
}

}  // namespace foothold
