// Stands in for the browsers' port where its libraries are not wanted.
#include "foothold/error.hpp"
#include "server/web/listen.hpp"

namespace foothold::web {

UdpListener listen(Address /*address*/, int /*max_connections*/,
                   const std::shared_ptr<AddressLimit>& /*address_limit*/) {
  throw InputError("--listen-web", "this build takes no browsers; configure it with -DFOOTHOLD_WEB=ON");
}

}  // namespace foothold::web
