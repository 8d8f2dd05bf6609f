#include "server/host/serve.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "cli/program.hpp"
#include "cli/record_flags.hpp"
#include "foothold/encryption.hpp"
#include "foothold/error.hpp"
#include "foothold/host.hpp"
#include "foothold/udp.hpp"
#include "server/admin/routes.hpp"
#include "server/agones/agones.hpp"
#include "server/host/host.hpp"
#include "server/host/room_flags.hpp"
#include "server/web/listen.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/net/protocol/protocol.hpp"
#include "shared/net/udp/address.hpp"
#include "shared/net/udp/enet_transport.hpp"
#include "shared/support/platform/process.hpp"

namespace foothold {
namespace {

// Less than this, and a tick's worth of inputs from a few hundred players may not fit.
constexpr int kAdvisedBufferBytes = 1 << 20;

struct Arguments {
  std::string listen = "127.0.0.1:7777";
  std::string listen_web;
  RoomFlags room;
  int room_size = ServerOptions{}.room_size;
  int max_players = ServerOptions{}.max_players;
  int threads = ServerOptions{}.threads;
  int room_spectators = 0;
  int max_spectators = ServerOptions{}.max_spectators;
  int local_players = 1;
  ListenOptions listening;
  std::string key_file;
  bool open = false;
  // Under the ten seconds that Docker and Podman wait before they kill.
  int drain_seconds = 8;
  int resume_seconds = 30;
  int reserve_seconds = 60;
  std::string log_format = "text";
  std::string admin;
  bool check_health = false;
  cli::RecordFlags record;
};

void require_access_rule(const Arguments& arguments, const Address& address, const char* flag) {
  if (arguments.key_file.empty() && !arguments.open && !address.is_loopback()) {
    throw InputError(flag, "beyond loopback, give --key-file, or --open to let anyone join");
  }
}

ListenOptions listen_options(const Arguments& arguments, const Address& address) {
  const bool keyed = !arguments.key_file.empty();
  if (keyed && arguments.open) throw InputError("--open", "it cannot be combined with --key-file");
  require_access_rule(arguments, address, "--listen");
  ListenOptions options = arguments.listening;
  if (keyed) options.keys = load_keys(formats::path_from(arguments.key_file));
  return options;
}

int connections_for(const ServerOptions& options) {
  const std::int64_t spectators = options.room_spectators > 0 ? options.max_spectators : 0;
  return static_cast<int>(std::clamp<std::int64_t>(options.max_players + spectators, 1, 3'800));
}

ServerOptions server_options(const Arguments& arguments, Log& log) {
  ServerOptions options = arguments.room.options();
  options.room_size = arguments.room_size;
  options.max_players = arguments.max_players;
  options.threads = arguments.threads;
  options.room_spectators = arguments.room_spectators;
  options.max_spectators = arguments.max_spectators;
  options.local_players = arguments.local_players;
  options.resume_time = std::chrono::seconds(arguments.resume_seconds);
  options.on_notice = [&log](const ServerNotice& notice) { log_notice(log, notice); };
  const auto log_stop = [&log](const std::string& room, const std::string& cause) {
    log.write(Log::Level::error, "recording_stopped", {{"room", room}, {"cause", cause}});
  };
  options.recorder = arguments.record.recorder({.on_stop = log_stop});
  return options;
}

/// Adds the browsers' port to the further transports. Returns its address, or "off".
std::string listen_for_browsers(const Arguments& arguments, ServerOptions& options,
                                const std::shared_ptr<AddressLimit>& address_limit) {
  if (arguments.listen_web.empty()) return "off";
  Address address = resolve(arguments.listen_web);
  require_access_rule(arguments, address, "--listen-web");
  const auto listener =
      std::make_shared<UdpListener>(web::listen(address, connections_for(options), address_limit));
  options.transports.push_back({"web", [listener] { return std::move(listener->transport); }});
  address.port = listener->port;
  return address.text();
}

/// So that a further transport is no way around the tokens.
void secure_further_transports(ServerOptions& options, const ListenOptions& listening) {
  for (FurtherTransport& further : options.transports) {
    if (further.is_secure || !further.open) continue;
    further.open = [open = std::move(further.open), listening]() -> std::unique_ptr<Transport> {
      std::unique_ptr<Transport> inner = open();
      return inner ? encrypt_server(std::move(inner), listening.keys, listening.server_name) : nullptr;
    };
  }
}

std::unique_ptr<HttpServer> open_admin_port(const std::string& address, const Monitor& monitor) {
  if (address.empty()) return nullptr;
  return std::make_unique<HttpServer>(resolve(address), [&monitor](std::string_view path) {
    return admin_page(path, monitor, steady_now());
  });
}

void log_listening(Log& log, const Arguments& arguments, const Address& address, const std::string& web,
                   const HttpServer* admin) {
  log.write(Log::Level::info, "listening",
            {{"address", address.text()},
             {"admin", admin != nullptr ? admin->address().text() : "off"},
             {"access", arguments.key_file.empty() ? "open" : "tokens"},
             {"version", FOOTHOLD_VERSION},
             {"protocol", std::uint64_t{kProtocolVersion}},
             {"web", web}});
}

void warn_of_small_buffer(Log& log, int bytes) {
  if (bytes >= kAdvisedBufferBytes) return;
  log.write(Log::Level::warning, "small_socket_buffer",
            {{"bytes", static_cast<std::uint64_t>(bytes)},
             {"advice", "for hundreds of players, raise net.core.rmem_max to 4194304"}});
}

void log_summary(Log& log, const ServerStats& stats, const TickTimes& ticks) {
  const auto microseconds = [](Time time) { return static_cast<std::uint64_t>(time.count()); };
  log.write(Log::Level::info, "summary",
            {{"ticks", stats.ticks},
             {"overruns", ticks.overruns},
             {"skipped_ticks", stats.skipped_ticks},
             {"tick_p50_us", microseconds(ticks.times.quantile(0.5))},
             {"tick_p99_us", microseconds(ticks.times.quantile(0.99))},
             {"tick_max_us", microseconds(ticks.times.max())}});
}

int serve(const Arguments& arguments, const SetUp& set_up) {
  platform::guard_standard_streams();
  std::vector<std::string> warnings;
  World world = arguments.room.world(&warnings);
  Address address = resolve(arguments.listen);
  const std::optional<Address> sidecar = agones_sidecar();
  const ListenOptions listening = listen_options(arguments, address);

  platform::defer_drain_signals();
  Log log(arguments.log_format == "json" ? Log::Format::json : Log::Format::text);
  for (const std::string& warning : warnings)
    log.write(Log::Level::warning, "level_warning", {{"detail", warning}});
  ServerOptions options = server_options(arguments, log);
  if (set_up) set_up(world, options);
  // One count for both ports, so that the second does not double what an address may take.
  const auto address_limit = std::make_shared<AddressLimit>(listening.max_per_address);
  const std::string web = listen_for_browsers(arguments, options, address_limit);
  secure_further_transports(options, listening);
  UdpListener listener = listen_enet(address, connections_for(options), address_limit);
  listener.transport = encrypt_server(std::move(listener.transport), listening.keys, listening.server_name);
  address.port = listener.port;
  auto server = std::make_unique<Server>(world, std::move(listener.transport), std::move(options));
  Host host(*server, log, std::chrono::seconds(arguments.drain_seconds));
  Monitor monitor(world.settings().tick_rate, steady_now());
  const std::unique_ptr<HttpServer> admin = open_admin_port(arguments.admin, monitor);
  log_listening(log, arguments, address, web, admin.get());
  warn_of_small_buffer(log, listener.receive_buffer_bytes);
  std::optional<Agones> agones;
  if (sidecar) {
    agones.emplace(*sidecar, std::chrono::seconds(arguments.reserve_seconds), monitor, log,
                   [&host] { host.drain("the GameServer was deleted"); });
  }

  platform::accept_drain_signals();
  host.run([&](Time took) {
    const Time now = steady_now();
    monitor.record_tick(now, took, host.draining());
    if ((admin || agones) && monitor.reading_due(now)) monitor.publish(now, server->stats());
  });
  platform::defer_drain_signals();
  log_summary(log, server->stats(), monitor.tick_times());
  server.reset();  // The players hear of the end before a sidecar or a log reader is waited for.
  return cli::kExitDone;
}

int probe(const Arguments& arguments) {
  if (arguments.admin.empty()) throw InputError("--check-health", "give the running server's --admin too");
  check_health(resolve(arguments.admin));
  return cli::kExitDone;
}

}  // namespace

void add_serve(cli::Command& program, const ServedGame& game) {
  const auto arguments = std::make_shared<Arguments>();
  arguments->room = RoomFlags(game.world);
  arguments->room_spectators = game.room_spectators;
  arguments->local_players = game.local_players;
  program.reads_environment = true;
  program.option("--listen", arguments->listen, "The UDP address; port 0 picks a free one")
      .value_name("HOST:PORT");
  program.option("--listen-web", arguments->listen_web, "A second UDP address, for browsers")
      .value_name("HOST:PORT");
  arguments->room.add_to(program);
  program.option("--room-size", arguments->room_size, "Players in a room").range(1, 256);
  program.option("--max-players", arguments->max_players, "Players in all").range(1, 3'800);
  program.option("--room-spectators", arguments->room_spectators, "Spectators in a room").range(0, 1'024);
  program.option("--max-spectators", arguments->max_spectators, "Spectators in all").range(0, 3'800);
  program.option("--local-players", arguments->local_players, "Players on one connection")
      .range(1, kMaxLocalPlayers);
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
  program
      .option("--drain-seconds", arguments->drain_seconds,
              "How long players may stay after SIGTERM or SIGHUP")
      .range(0, 86'400);
  program
      .option("--reserve-seconds", arguments->reserve_seconds,
              "How long a seat that an Agones allocation reserved waits for its player")
      .range(0, 3'600);
  arguments->record.add_to(program, "Record each room to a file in this folder");
  program.option("--log-format", arguments->log_format, "How to log")
      .choices({"text", "json"})
      .value_name("FORMAT");
  program
      .option("--admin", arguments->admin, "Serve /healthz, /readyz, /metrics and /rooms on this TCP address")
      .value_name("HOST:PORT");
  program.flag("--check-health", arguments->check_health,
               "Serve nothing: ask the server at --admin, and exit 0 if it is healthy");
  program.action = [arguments, set_up = game.set_up] {
    return arguments->check_health ? probe(*arguments) : serve(*arguments, set_up);
  };
}

int run_dedicated_server(int argc, const char* const* argv, const SetUp& set_up) {
  cli::Command program{cli::program_name(argc, argv), "A dedicated server, built on Foothold."};
  // Its game may have been written before there were spectators or local players.
  add_serve(program, {.set_up = set_up, .room_spectators = 0, .local_players = 1});
  return cli::run_program(program, argc, argv);
}

}  // namespace foothold
