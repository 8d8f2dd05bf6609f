#include "foothold/encryption.hpp"

#include <utility>

#include "foothold/error.hpp"
#include "shared/net/security/secure.hpp"

namespace foothold {

std::unique_ptr<Transport> encrypt_client(std::unique_ptr<Transport> inner, const std::string& token) {
  if (!inner) throw InputError("transport", "there is none to encrypt");
  return secure_client(std::move(inner), token.empty() ? ClientToken{} : parse_token(token));
}

std::unique_ptr<Transport> encrypt_server(std::unique_ptr<Transport> inner, std::vector<TokenKey> keys,
                                          std::string server_name) {
  if (!inner) throw InputError("transport", "there is none to encrypt");
  return secure_server(std::move(inner), {std::move(keys), std::move(server_name)});
}

}  // namespace foothold
