// What a stranger can send to the browsers' port, and the texts that a page can.
#include "tests/fuzz/target.hpp"
#include "tests/web/stun_samples.hpp"
#include "tests/web/web_port.hpp"

namespace foothold::fuzz {
namespace {

bool read_as_remark(Bytes input) {
  const std::optional<web::Remark> remark = web::parse_remark(input);
  if (!remark) return false;
  const std::optional<web::Remark> again = web::parse_remark(bytes_of(web::text_of(*remark)));
  require(again && again->kind == remark->kind && again->number == remark->number, "a remark reads back");
  return true;
}

bool answer_as_datagram(Bytes input) {
  static test::Datagrams datagrams;
  static const std::unique_ptr<Transport> server = web::web_transport(
      std::make_unique<test::MemorySocket>(datagrams), 1, std::make_shared<AddressLimit>(1));
  datagrams.to_server.emplace_back(test::address_at(1), Buffer(input.begin(), input.end()));
  require(!server->poll({}), "the server hears of no stranger");
  server->flush({});
  std::size_t answered = 0;
  for (const auto& [to, datagram] : std::exchange(datagrams.from_server, {})) answered += datagram.size();
  require(answered <= input.size(), "a stranger is sent no more than it has sent");
  return answered > 0;
}

bool run(Bytes input) {
  const bool is_remark = read_as_remark(input);
  return answer_as_datagram(input) || is_remark;
}

std::vector<Buffer> seeds() {
  test::Datagrams datagrams;
  const test::RawBrowser browser(datagrams, test::address_at(1));
  return {datagrams.to_server.front().second, as_buffer(test::kBindingRequest), as_buffer("ack 1234"),
          as_buffer("bye 3")};
}

}  // namespace

Target web_target() { return {"web", run, seeds}; }

}  // namespace foothold::fuzz
