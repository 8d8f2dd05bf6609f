using System;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>For a studio's backend: the secret with which it lets players in. No client may ever see it.</summary>
    public sealed unsafe class TokenKey : IDisposable
    {
        readonly Owned owned = new Owned(nameof(TokenKey), Native.foothold_key_destroy);

        /// <summary>The first key of a key file.</summary>
        public TokenKey(string keyFile)
        {
            IntPtr made;
            owned.Adopt(Native.foothold_key_load(keyFile, &made), made);
        }

        /// <summary>A token for one player to join with, once. Hand it over only through TLS.</summary>
        public string Issue(ulong player, TimeSpan validFor, string room = null, string server = null,
            string name = null, byte[] data = null, bool watchOnly = false, int localPlayers = 1)
        {
            using (var strings = new Strings())
            {
                var claims = new NativeTokenClaims
                {
                    Size = sizeof(NativeTokenClaims),
                    Player = player,
                    ValidFor = Calls.Microseconds(validFor),
                    Room = strings.Add(room),
                    Server = strings.Add(server),
                    Name = strings.Add(name),
                    Data = strings.AddBytes(data),
                    DataLength = (uint)(data?.Length ?? 0),
                    WatchOnly = watchOnly ? 1 : 0,
                    LocalPlayers = localPlayers,
                };
                const int Capacity = Native.FOOTHOLD_MAX_TOKEN_BYTES;
                byte* token = stackalloc byte[Capacity];
                Calls.Check(Native.foothold_key_issue_token(owned.Handle, &claims, token, (UIntPtr)Capacity));
                return Calls.Text((IntPtr)token);
            }
        }

        public void Dispose() => owned.Dispose();
    }
}
