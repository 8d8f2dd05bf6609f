#include "client/bots/report.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <stdexcept>

#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

double milliseconds(Time time) { return std::chrono::duration<double, std::milli>(time).count(); }

double ratio(double amount, double whole) { return whole > 0 ? amount / whole : 0; }

std::string text_of(const Report::Field& field) { return decimals(field.value, field.decimals); }

}  // namespace

Report::Report(const std::vector<const BotPlayer*>& players) {
  std::vector<Experience> measured;
  double connected = 0;
  double characters = 0;
  double spectators = 0;
  bool has_contact = false;
  // These two are faults, so the warm-up does not excuse them.
  std::uint64_t desyncs = 0;
  Time longest_freeze{};
  for (const BotPlayer* player : players) {
    desyncs += player->client().stats().desyncs;
    longest_freeze = std::max(longest_freeze, player->longest_freeze());
    for (const std::string& fault : player->faults()) ++faults_[fault];
    const World* const world = player->client().world();
    has_contact = has_contact || (world != nullptr && world->settings().contact.enabled);
    // A game may seat a spectator, or bench a player.
    const ClientStatus status = player->client().status();
    if (status == ClientStatus::playing || status == ClientStatus::watching)
      ++(player->is_spectator() ? spectators : connected);
    characters += player->characters();
    if (const Experience experience = player->experience(); experience.seconds > 0)
      measured.push_back(experience);
  }
  const auto sum = [&](auto value_of) {
    double total = 0;
    for (const Experience& experience : measured)
      total += static_cast<double>(std::invoke(value_of, experience.counts));
    return total;
  };
  const auto add_times = [&](const std::string& name, Time ClientStats::*time) {
    std::vector<double> values;
    values.reserve(measured.size());
    for (const Experience& experience : measured) values.push_back(milliseconds(experience.counts.*time));
    add(name + "_ms",
        ratio(std::accumulate(values.begin(), values.end(), 0.0), static_cast<double>(values.size())), 1);
    add(name + "_ms_p50", percentile(values, 0.5), 1);
    add(name + "_ms_p99", percentile(values, 0.99), 1);
  };
  double seconds = 0;
  double views = 0;
  double guessed_views = 0;
  for (const Experience& experience : measured) {
    seconds += experience.seconds;
    views += static_cast<double>(experience.views);
    guessed_views += static_cast<double>(experience.guessed_views);
  }
  const double received = sum([](const ClientStats& counts) { return counts.traffic.bytes_received; });

  add("connected", connected, 0);
  add("characters", characters, 0);
  add("spectators", spectators, 0);
  add("ticks", sum(&ClientStats::ticks), 0);
  add("corrections", sum(&ClientStats::corrections), 0);
  add("corrections_per_10000_ticks", ratio(sum(&ClientStats::corrections) * 10'000, sum(&ClientStats::ticks)),
      2);
  add("desyncs", static_cast<double>(desyncs), 0);
  add("longest_freeze_ms", milliseconds(longest_freeze), 0);
  add("late_inputs", sum(&ClientStats::late_inputs), 0);
  add("lost_inputs", sum(&ClientStats::lost_inputs), 0);
  add_times("rtt", &ClientStats::round_trip);
  add_times("lead", &ClientStats::lead);
  add_times("remote_delay", &ClientStats::remote_delay);
  add("remote_guessed_percent", ratio(guessed_views * 100, views), 2);
  add("down_bytes_per_second", ratio(received, seconds), 0);
  add("up_bytes_per_second",
      ratio(sum([](const ClientStats& counts) { return counts.traffic.bytes_sent; }), seconds), 0);
  if (has_contact) add_contact(measured);
}

void Report::add_contact(const std::vector<Experience>& measured) {
  const auto sum = [&](auto value_of) {
    double total = 0;
    for (const Experience& experience : measured)
      total += static_cast<double>(std::invoke(value_of, experience));
    return total;
  };
  RemoteErrors errors;
  for (const Experience& experience : measured) errors += experience.remote_errors;
  const double delays = sum([](const Experience& experience) { return experience.counts.input_delay; });
  const double visible =
      sum([](const Experience& experience) { return experience.counts.visible_corrections; });
  add("input_delay_ticks", ratio(delays, static_cast<double>(measured.size())), 2);
  add("remote_error_m", errors.mean(), 3);
  add("remote_error_m_p95", errors.percentile(0.95), 2);
  add("visible_corrections_per_minute", ratio(visible * 60, sum(&Experience::seconds)), 1);
  add("cancelled_landings_percent",
      ratio(sum(&Experience::cancelled_landings) * 100, sum(&Experience::landings)), 1);
}

double Report::operator[](std::string_view name) const {
  const auto found =
      std::find_if(fields_.begin(), fields_.end(), [&](const Field& field) { return field.name == name; });
  if (found == fields_.end()) throw std::out_of_range("the report has no field " + std::string(name));
  return found->value;
}

std::string json_of(const std::vector<Report>& reports, const std::vector<std::string>& titles) {
  Json all;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    Json& object = titles.empty() ? all : all[titles[i]];
    for (const auto& [name, value, places] : reports[i].fields())
      object[name] = places == 0 ? number_json(rounded_to(value, 0)) : Json(rounded_to(value, places));
  }
  return to_spaced_text(all) + '\n';
}

std::string table_of(const std::vector<Report>& reports, const std::vector<std::string>& titles) {
  constexpr int kValueWidth = 10;
  std::ostringstream text;
  int name_width = 28;
  std::size_t rows = reports.front().fields().size();
  for (const Report& report : reports) rows = std::min(rows, report.fields().size());
  for (const Report::Field& field : reports.front().fields())
    name_width = std::max(name_width, static_cast<int>(field.name.size()) + 1);
  if (!titles.empty()) {
    text << std::string(name_width, ' ');
    for (const std::string& title : titles) text << std::setw(kValueWidth) << title;
    text << '\n';
  }
  for (std::size_t row = 0; row < rows; ++row) {
    text << std::left << std::setw(name_width) << reports.front().fields()[row].name << std::right;
    for (const Report& report : reports) text << std::setw(kValueWidth) << text_of(report.fields()[row]);
    text << '\n';
  }
  return text.str();
}

double percentile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
  return values[std::clamp<std::size_t>(rank, 1, values.size()) - 1];
}

}  // namespace foothold
