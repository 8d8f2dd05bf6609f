// The report that `foothold-bots` and `foothold netsim` share.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/bots/bot_player.hpp"

namespace foothold {

class Report {
 public:
  struct Field {
    std::string name;
    double value;
    int decimals;
  };

  explicit Report(const std::vector<const BotPlayer*>& players);

  void add(std::string name, double value, int decimals) {
    fields_.push_back({std::move(name), value, decimals});
  }
  /// Throws `std::out_of_range` for a name that it lacks.
  [[nodiscard]] double operator[](std::string_view name) const;
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  /// How many players had each of `BotPlayer::faults`.
  [[nodiscard]] const std::map<std::string, int>& faults() const { return faults_; }

 private:
  void add_contact(const std::vector<Experience>& measured);

  std::vector<Field> fields_;
  std::map<std::string, int> faults_;
};

/// A row for each field and a column for each report, under its title if there are titles.
std::string table_of(const std::vector<Report>& reports, const std::vector<std::string>& titles = {});

/// One line: a report's object, or with titles an object of those.
std::string json_of(const std::vector<Report>& reports, const std::vector<std::string>& titles = {});

/// The value that this share of `values` is at or under; 0 when there are none.
double percentile(std::vector<double> values, double share);

}  // namespace foothold
