// How messages travel: encrypted UDP, memory, a simulated link, or a transport of the game's own.
#ifndef FOOTHOLD_C_TRANSPORT_H
#define FOOTHOLD_C_TRANSPORT_H

#include "foothold/c/units.h"

/// A function that makes something from a transport takes it, whatever its result:
/// the handle is then destroyed.
typedef struct foothold_transport foothold_transport;

/// For one that was never taken.
FOOTHOLD_API foothold_result foothold_transport_destroy(foothold_transport* transport);

/// Why a connection was refused or ended.
enum {
  FOOTHOLD_REASON_NONE,
  FOOTHOLD_REASON_LEFT,
  FOOTHOLD_REASON_UNREACHABLE,
  FOOTHOLD_REASON_TIMED_OUT,
  FOOTHOLD_REASON_WRONG_VERSION,
  FOOTHOLD_REASON_SERVER_FULL,
  FOOTHOLD_REASON_ROOM_FULL,
  FOOTHOLD_REASON_DRAINING,
  FOOTHOLD_REASON_SHUT_DOWN,
  FOOTHOLD_REASON_TOKEN_REQUIRED,
  FOOTHOLD_REASON_TOKEN_INVALID,
  FOOTHOLD_REASON_TOKEN_EXPIRED,
  FOOTHOLD_REASON_TOKEN_USED,
  FOOTHOLD_REASON_RESUME_FAILED,
  FOOTHOLD_REASON_REPLACED,
  FOOTHOLD_REASON_TOO_MANY_CONNECTIONS,
  FOOTHOLD_REASON_FLOODING,
  FOOTHOLD_REASON_MALFORMED,
  FOOTHOLD_REASON_STALLED,
  FOOTHOLD_REASON_WRONG_GAME,
  FOOTHOLD_REASON_KICKED,
  FOOTHOLD_REASON_ROOM_FAILED,
  FOOTHOLD_REASON_REFUSED,
  FOOTHOLD_REASON_SPECTATORS_FULL,
  FOOTHOLD_REASON_WATCH_ONLY,
  FOOTHOLD_REASON_TOO_MANY_LOCAL_PLAYERS,
  FOOTHOLD_REASON_MOVED,
  FOOTHOLD_REASON_ROLE_CHANGED
};

/// A phrase for a player to read, such as "the server is full".
/// It has one for any number, and lasts for ever.
FOOTHOLD_API const char* foothold_reason_text(int32_t reason);

/// A client's UDP socket. `address` is "HOST:PORT" (IPv4), and looking the host up may block. `token` is
/// optional: without one, only an open server lets the client in.
FOOTHOLD_API foothold_result foothold_udp_connect(const char* address, const char* token,
                                                  foothold_transport** transport);

typedef struct foothold_listen_options {
  uint32_t size;
  int32_t max_connections;  ///< 1 to 3,800; 0 for 1,024.
  int32_t max_per_address;  ///< 0 for 64. Loopback is exempt.
  int32_t reserved;
  const char* key_file;     ///< Optional. Without one, the server is open to anyone who can reach it.
  const char* server_name;  ///< Optional. A token that names a server is good only for that one.
} foothold_listen_options;

/// A server's UDP socket. `options` is optional, as is `port`, which tells the system's choice for port 0.
FOOTHOLD_API foothold_result foothold_udp_listen(const char* address, const foothold_listen_options* options,
                                                 int32_t* port, foothold_transport** transport);

/// One server and its clients, with instant delivery. They may outlive it, and must all be used, and
/// destroyed, by one thread at a time.
typedef struct foothold_memory_network foothold_memory_network;

FOOTHOLD_API foothold_result foothold_memory_network_create(foothold_memory_network** network);
FOOTHOLD_API foothold_result foothold_memory_network_destroy(foothold_memory_network* network);
/// The server's end. A second one is an error.
FOOTHOLD_API foothold_result foothold_memory_network_server(foothold_memory_network* network,
                                                            foothold_transport** transport);
FOOTHOLD_API foothold_result foothold_memory_network_client(foothold_memory_network* network,
                                                            foothold_transport** transport);

/// How bad a network is. The times are 0 to 60 s.
typedef struct foothold_link {
  uint32_t size;
  uint32_t seed;  ///< The same seed gives the same faults.
  foothold_time rtt;
  foothold_time jitter;      ///< Each packet is delayed by up to this much more, so packets reorder.
  foothold_time stall;       ///< Every 2 to 10 s nothing arrives for this long, and then all of it does.
  double loss, duplication;  ///< 0 to 1, each way.
} foothold_link;

/// "lan", "cable", "wifi", "mobile" or "awful".
FOOTHOLD_API foothold_result foothold_link_named(const char* name, foothold_link* link);
/// Puts a client's transport behind a bad link.
FOOTHOLD_API foothold_result foothold_transport_simulate(foothold_transport* inner, const foothold_link* link,
                                                         foothold_transport** transport);

/// No message that a transport of the game's own must carry is longer, with encryption.
#define FOOTHOLD_MAX_TRANSPORT_BYTES 1141

enum {
  FOOTHOLD_CHANNEL_RELIABLE,   ///< Once each, in order.
  FOOTHOLD_CHANNEL_UNRELIABLE  ///< Messages may be lost, repeated or reordered.
};
enum {
  FOOTHOLD_TRANSPORT_CONNECTED,
  FOOTHOLD_TRANSPORT_RECEIVED,
  FOOTHOLD_TRANSPORT_DISCONNECTED  ///< Also ends a `dial` that never connected.
};

typedef struct foothold_transport_event {
  uint32_t size;
  int32_t kind;
  uint64_t peer;  ///< One connection. It is not 0, and no id is used twice.
  int32_t channel;
  int32_t reason;    ///< 0 to 255.
  const void* data;  ///< It must last until the next `poll`. A message that is too long counts as damaged.
  size_t length;
} foothold_transport_event;

/// `poll`, `send` and `close` are required. Calls about a peer that has gone must do nothing. When one fails,
/// the call that led to it still does all its work, and then gives the error.
typedef struct foothold_transport_callbacks {
  uint32_t size;
  uint32_t reserved;
  void* user;
  /// For a client: starts one more connection to its server. `FOOTHOLD_NONE` if it cannot.
  foothold_result (*dial)(void* user, foothold_time now, uint64_t* peer);
  /// Fills in the next thing that has happened, or gives `FOOTHOLD_NONE`. It never waits, and must run dry in
  /// bounded time even under a flood.
  foothold_result (*poll)(void* user, foothold_time now, foothold_transport_event* event);
  /// Queues a copy of a message.
  foothold_result (*send)(void* user, uint64_t peer, int32_t channel, const void* data, size_t length);
  /// Ends a connection, and tells the other end why. No more events may come for it.
  foothold_result (*close)(void* user, uint64_t peer, int32_t reason);
  /// Sends what has been queued.
  foothold_result (*flush)(void* user, foothold_time now);
  /// Reliable bytes that the peer has yet to receive. Without it, a level is sent all at once.
  foothold_result (*backlog)(void* user, uint64_t peer, size_t* bytes);
  /// The last call, once `foothold_transport_create` has succeeded: `user` is no longer needed.
  void (*release)(void* user);
} foothold_transport_callbacks;

FOOTHOLD_API foothold_result foothold_transport_create(const foothold_transport_callbacks* callbacks,
                                                       foothold_transport** transport);

/// These add UDP's handshake, encryption and tokens to another transport. The strings are optional, and mean
/// what they do for UDP.
FOOTHOLD_API foothold_result foothold_transport_encrypt_client(foothold_transport* inner, const char* token,
                                                               foothold_transport** transport);
FOOTHOLD_API foothold_result foothold_transport_encrypt_server(foothold_transport* inner,
                                                               const char* key_file, const char* server_name,
                                                               foothold_transport** transport);

#endif
