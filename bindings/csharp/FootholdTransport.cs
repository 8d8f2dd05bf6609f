using System;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>How messages travel. What is made from one takes it, so only an unused one needs Dispose.</summary>
    public sealed unsafe class FootholdTransport : IDisposable
    {
        readonly Owned owned;

        internal FootholdTransport(int result, IntPtr made)
        {
            owned = new Owned(nameof(FootholdTransport), Native.foothold_transport_destroy).Adopt(result, made);
        }

        /// <summary>The port that a listening transport has.</summary>
        public int Port { get; private set; }

        /// <summary>A client's encrypted UDP socket, to "HOST:PORT". Looking the host up may block.</summary>
        public static FootholdTransport Connect(string address, string token = null)
        {
            IntPtr made;
            return new FootholdTransport(Native.foothold_udp_connect(address, token, &made), made);
        }

        /// <summary>A server's. Without a key file it is open to anyone who can reach it.</summary>
        public static FootholdTransport Listen(string address, string keyFile = null, string serverName = null,
            int maxConnections = 1024, int maxPerAddress = 64)
        {
            using (var strings = new Strings())
            {
                var options = new NativeListenOptions
                {
                    Size = sizeof(NativeListenOptions),
                    MaxConnections = maxConnections,
                    MaxPerAddress = maxPerAddress,
                    KeyFile = strings.Add(keyFile),
                    ServerName = strings.Add(serverName),
                };
                int port;
                IntPtr made;
                int result = Native.foothold_udp_listen(address, &options, &port, &made);
                return new FootholdTransport(result, made) { Port = port };
            }
        }

        /// <summary>Puts a client's transport behind a bad link. The same seed gives the same faults.</summary>
        public FootholdTransport Simulate(Link link, uint seed = 1)
        {
            var native = new NativeLink
            {
                Size = sizeof(NativeLink),
                Seed = seed,
                Rtt = Calls.Microseconds(link.RoundTrip),
                Jitter = Calls.Microseconds(link.Jitter),
                Stall = Calls.Microseconds(link.Stall),
                Loss = link.Loss,
                Duplication = link.Duplication,
            };
            IntPtr made;
            return new FootholdTransport(Native.foothold_transport_simulate(Take(this), &native, &made), made);
        }

        /// <summary>Adds UDP's handshake, encryption and tokens to another transport. So does the next.</summary>
        public FootholdTransport EncryptClient(string token = null)
        {
            IntPtr made;
            return new FootholdTransport(Native.foothold_transport_encrypt_client(Take(this), token, &made), made);
        }

        public FootholdTransport EncryptServer(string keyFile = null, string serverName = null)
        {
            IntPtr made;
            int result = Native.foothold_transport_encrypt_server(Take(this), keyFile, serverName, &made);
            return new FootholdTransport(result, made);
        }

        public void Dispose() => owned.Dispose();

        internal static IntPtr Take(FootholdTransport transport)
        {
            if (transport == null) throw new ArgumentNullException(nameof(transport));
            return transport.owned.GiveAway();
        }
    }

    /// <summary>How bad a network is.</summary>
    public struct Link
    {
        /// <summary>0 to 60 s. A stall comes every 2 to 10 s.</summary>
        public TimeSpan RoundTrip, Jitter, Stall;
        /// <summary>0 to 1, each way.</summary>
        public double Loss, Duplication;

        /// <summary>"lan", "cable", "wifi", "mobile" or "awful".</summary>
        public static unsafe Link Named(string name)
        {
            var native = new NativeLink { Size = sizeof(NativeLink) };
            Calls.Check(Native.foothold_link_named(name, &native));
            return new Link
            {
                RoundTrip = Calls.Time(native.Rtt),
                Jitter = Calls.Time(native.Jitter),
                Stall = Calls.Time(native.Stall),
                Loss = native.Loss,
                Duplication = native.Duplication,
            };
        }
    }

    /// <summary>One server and its clients on one thread, with no socket. They may outlive it.</summary>
    public sealed unsafe class MemoryNetwork : IDisposable
    {
        readonly Owned owned = new Owned(nameof(MemoryNetwork), Native.foothold_memory_network_destroy);

        public MemoryNetwork()
        {
            IntPtr made;
            owned.Adopt(Native.foothold_memory_network_create(&made), made);
        }

        /// <summary>The server's end. A second one throws.</summary>
        public FootholdTransport Listen()
        {
            IntPtr made;
            return new FootholdTransport(Native.foothold_memory_network_server(owned.Handle, &made), made);
        }

        public FootholdTransport Connect()
        {
            IntPtr made;
            return new FootholdTransport(Native.foothold_memory_network_client(owned.Handle, &made), made);
        }

        public void Dispose() => owned.Dispose();
    }
}
