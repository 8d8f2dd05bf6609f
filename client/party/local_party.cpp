#include "client/party/local_party.hpp"

#include <algorithm>

#include "shared/support/join_checks.hpp"

namespace foothold {

std::shared_ptr<LocalPerson> LocalParty::add(const std::string& name, Bytes data) {
  check_player_name(name);
  check_join_data("join_data", data);
  auto person = std::make_shared<LocalPerson>(LocalPerson{{next_local_++, name, {data.begin(), data.end()}}});
  if (std::cmp_less(people_.size(), kMaxLocalPlayers)) {
    people_.push_back(person);
    has_requests_ = true;
  } else {
    person->ending = Dismissal{.reason = Reason::too_many_local_players};
  }
  return person;
}

void LocalParty::remove(const LocalPerson& person) {
  std::erase_if(people_, [&](const std::shared_ptr<LocalPerson>& each) { return each.get() == &person; });
  has_changed_ = has_requests_ = true;
}

std::vector<OwnSeat> LocalParty::seats() const {
  std::vector<OwnSeat> seats;
  for (const std::shared_ptr<LocalPerson>& person : people_) {
    if (person->place && person->place->slot)
      seats.push_back({person->id(), *person->place->slot, person->place->seat, person->character});
  }
  return seats;
}

std::vector<Buffer> LocalParty::greet(Hello& hello) {
  farewells_.clear();
  const bool resumes = !hello.ticket.empty();
  adopts_ = resumes && seating_.members.empty();
  std::vector<Buffer> companions;
  for (const std::shared_ptr<LocalPerson>& person : people_) {
    person->is_announced = !resumes;
    if (resumes) continue;
    if (person == people_.front()) {
      hello.first = person->introduction;
    } else {
      companions.push_back(encode(person->introduction));
    }
  }
  hello.companions = static_cast<int>(companions.size());
  return companions;
}

void LocalParty::adopt(const Seating& seating) {
  for (const Seating::Member& member : seating.members) next_local_ = std::max(next_local_, member.local + 1);
  for (std::size_t index = 0; index < people_.size(); ++index)
    people_[index]->introduction.local =
        index < seating.members.size() ? seating.members[index].local : next_local_++;
}

void LocalParty::take(const Seating& seating) {
  if (std::exchange(adopts_, false)) adopt(seating);
  seating_ = seating;
  has_changed_ = has_requests_ = true;
  for (const std::shared_ptr<LocalPerson>& person : std::vector(people_)) {
    const LocalNumber local = person->introduction.local;
    const auto place = std::find_if(seating.members.begin(), seating.members.end(),
                                    [local](const Seating::Member& member) { return member.local == local; });
    if (place != seating.members.end()) {
      person->place = *place;
      person->is_announced = true;
      if (!place->slot) person->character->view.reset();
    } else if (person->place) {
      take(Dismissal{local, Reason::kicked});  // It was removed while the connection was lost.
    }
  }
}

void LocalParty::take(const Dismissal& dismissal) {
  const auto found =
      std::find_if(people_.begin(), people_.end(), [&](const std::shared_ptr<LocalPerson>& person) {
        return person->introduction.local == dismissal.local;
      });
  if (found == people_.end()) return;
  (*found)->ending = dismissal;
  people_.erase(found);
  has_changed_ = true;
}

std::vector<Buffer> LocalParty::take_requests() {
  if (!std::exchange(has_requests_, false)) return {};
  std::vector<Buffer> farewells;
  const std::vector<LocalNumber> said = std::exchange(farewells_, {});
  for (const Seating::Member& member : seating_.members) {
    const auto is_here = [&](const std::shared_ptr<LocalPerson>& person) {
      return person->introduction.local == member.local;
    };
    if (std::any_of(people_.begin(), people_.end(), is_here)) continue;
    farewells_.push_back(member.local);
    if (std::find(said.begin(), said.end(), member.local) == said.end())
      farewells.push_back(encode(Farewell{member.local}));
  }
  std::vector<Buffer> requests;
  for (const std::shared_ptr<LocalPerson>& person : people_) {
    if (!std::exchange(person->is_announced, true)) requests.push_back(encode(person->introduction));
  }
  // Those who go make space for those who come. But when the last goes, the server hangs up.
  const bool someone_stays = farewells_.size() < seating_.members.size();
  requests.insert(someone_stays ? requests.begin() : requests.end(), farewells.begin(), farewells.end());
  return requests;
}

}  // namespace foothold
