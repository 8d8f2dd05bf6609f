#include "server/admin/metrics.hpp"

#include <optional>

#include "shared/net/transport/reason.hpp"
#include "shared/net/wire/version.hpp"
#include "shared/support/platform/process.hpp"
#include "shared/support/seconds.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

class Page {
 public:
  void family(const std::string& name, const char* type, const char* help) {
    text_ += "# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n";
  }

  template <class Number>
  void sample(const std::string& series, Number value) {
    text_ += series + " " + std::to_string(value) + "\n";
  }

  template <class Number>
  void counter(const std::string& name, Number value, const char* help) {
    family(name, "counter", help);
    sample(name, value);
  }

  template <class Number>
  void gauge(const std::string& name, Number value, const char* help) {
    family(name, "gauge", help);
    sample(name, value);
  }

  void histogram(const std::string& name, const Histogram& times, const char* help) {
    family(name, "histogram", help);
    std::uint64_t so_far = 0;
    for (std::size_t i = 0; i < times.bounds().size(); ++i) {
      so_far += times.buckets()[i];
      sample(name + "_bucket{le=\"" + number_text(to_seconds(times.bounds()[i])) + "\"}", so_far);
    }
    sample(name + "_bucket{le=\"+Inf\"}", times.count());
    sample(name + "_sum", to_seconds(times.sum()));
    sample(name + "_count", times.count());
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

void add_ticks(Page& page, const Reading& reading) {
  page.histogram("foothold_tick_seconds", reading.ticks.times,
                 "Time to receive, simulate and send, a wake-up.");
  page.counter("foothold_ticks_total", reading.stats.ticks, "Ticks simulated.");
  page.counter("foothold_tick_overruns_total", reading.ticks.overruns, "Wake-ups that outlasted a tick.");
  page.counter("foothold_skipped_ticks_total", reading.stats.skipped_ticks,
               "Ticks given up after a pause or an overload.");
  page.counter("foothold_player_ticks_total", reading.stats.player_ticks, "Ticks summed over characters.");
}

void add_players(Page& page, const ServerStats& stats) {
  int waiting = 0;
  for (const RoomInfo& room : stats.rooms) waiting += room.waiting;
  page.gauge("foothold_players", stats.players, "Players connected.");
  page.gauge("foothold_waiting_players", waiting, "Players who dropped and may still resume.");
  page.gauge("foothold_rooms", stats.rooms.size(), "Rooms in use.");
  page.counter("foothold_joins_total", stats.joins, "Players who joined.");
  page.counter("foothold_resumes_total", stats.resumes, "Characters resumed from a new connection.");
  page.gauge("foothold_spectators", stats.spectators, "Spectators connected.");
  page.gauge("foothold_guests", stats.guests, "People on a connection that someone else opened.");
  page.counter("foothold_drops_total", stats.drops, "People whose connection was lost.");
  page.counter("foothold_moves_total", stats.moves, "People whom a game moved to another room.");
  page.counter("foothold_role_changes_total", stats.role_changes,
               "Players made spectators, and the reverse.");

  // Every reason from the start, since a series that appears with its first count shows no increase.
  page.family("foothold_refusals_total", "counter", "Connections that the server turned away or ended.");
  for (auto index = static_cast<std::size_t>(Reason::timed_out); index < kReasonCount; ++index) {
    const auto reason = static_cast<Reason>(index);
    const auto found = stats.refusals.find(reason);
    page.sample("foothold_refusals_total{reason=\"" + std::string(name_of(reason)) + "\"}",
                found == stats.refusals.end() ? 0 : found->second);
  }
}

void add_network(Page& page, const Reading& reading) {
  const ServerStats& stats = reading.stats;
  page.counter("foothold_sent_bytes_total", stats.traffic.bytes_sent, "Sent, with IP and UDP headers.");
  page.counter("foothold_received_bytes_total", stats.traffic.bytes_received,
               "Received, with IP and UDP headers.");
  page.counter("foothold_snapshots_total", stats.snapshots, "Snapshots sent.");
  page.histogram("foothold_round_trip_seconds", reading.round_trips,
                 "Each player's round trip, sampled four times a second.");
  page.counter("foothold_late_inputs_total", stats.late_inputs, "Inputs that arrived after their tick.");
  page.counter("foothold_lost_inputs_total", stats.lost_inputs, "Inputs that were never applied.");
  page.counter("foothold_malformed_messages_total", stats.malformed_messages,
               "Messages from connected clients that could not be read.");
}

/// A server takes only names that need no escaping.
void add_transports(Page& page, const ServerStats& stats) {
  const auto add = [&](const std::string& name, const char* type, const char* help, auto value_of) {
    page.family(name, type, help);
    for (const TransportInfo& each : stats.transports)
      page.sample(name + "{transport=\"" + (each.name.empty() ? "udp" : each.name) + "\"}", value_of(each));
  };
  add("foothold_transport_connections", "gauge", "Connections that are in a room.",
      [](const TransportInfo& each) { return each.connections; });
  add("foothold_transport_sent_bytes_total", "counter", "As the transport counts them.",
      [](const TransportInfo& each) { return each.traffic.bytes_sent; });
  add("foothold_transport_received_bytes_total", "counter", "As the transport counts them.",
      [](const TransportInfo& each) { return each.traffic.bytes_received; });
}

void add_process(Page& page) {
  page.counter("process_cpu_seconds_total", to_seconds(platform::cpu_time()), "User and system CPU time.");
  if (const auto bytes = platform::resident_bytes())
    page.gauge("process_resident_memory_bytes", *bytes, "Memory in use.");
  page.family("foothold_build_info", "gauge", "The versions of the program and of its protocol.");
  page.sample("foothold_build_info{version=\"" FOOTHOLD_VERSION "\",protocol=\"" +
                  std::to_string(kProtocolVersion) + "\"}",
              1);
}

}  // namespace

std::string metrics_page(const Reading& reading, bool draining) {
  Page page;
  add_ticks(page, reading);
  add_players(page, reading.stats);
  page.gauge("foothold_draining", draining ? 1 : 0, "1 once the server takes no new players.");
  add_network(page, reading);
  add_transports(page, reading.stats);
  page.counter("foothold_recorded_bytes_total", reading.stats.recorded_bytes, "Written to recordings.");
  page.counter("foothold_stopped_recordings_total", reading.stats.stopped_recordings,
               "Recordings cut short by a full or slow disk, or by the cap.");
  add_process(page);
  return page.text();
}

}  // namespace foothold
