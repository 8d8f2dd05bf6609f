using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    // Names, local players and spectating.
    public sealed unsafe partial class FootholdClient
    {
        readonly List<FootholdClient> party;  // Those on this connection, oldest first.
        bool awaitsNews;

        FootholdClient(FootholdClient host, string name, byte[] joinData)
        {
            IntPtr made;
            var length = (UIntPtr)(joinData?.Length ?? 0);
            IntPtr first = host.owned.Handle;
            fixed (byte* data = joinData)
                owned.Adopt(Native.foothold_client_add_local_player(first, name, data, length, &made), made);
            party = host.party;
            party.Add(this);
        }

        /// <summary>This player's or spectator's. Null until the server has let it in.</summary>
        public ulong? Id => Calls.PlayerOrNull(Info().Id);
        /// <summary>With <see cref="Reason.Refused"/>, the game's own words.</summary>
        public string Refusal => Calls.Text(Info().Refusal);

        /// <summary>Whom a spectator follows. Null unless it follows one who is in view.</summary>
        public OnlinePlayer Followed
        {
            get
            {
                OnlinePlayer player;
                return known.TryGetValue(info.Followed, out player) ? player : null;
            }
        }

        /// <summary>
        /// One more player on this connection, who joins or is refused on its own, and leaves when it is disposed.
        /// The oldest one's Update serves them all, and the others' only sets their input, so call theirs first.
        /// </summary>
        public FootholdClient AddLocalPlayer(string name = null, byte[] joinData = null) =>
            new FootholdClient(this, name, joinData);

        /// <summary>For a spectator. Either decides what a server with a View tells it.</summary>
        public void Follow(ulong player) => Calls.Check(Native.foothold_client_follow(owned.Handle, player));
        public void LookAt(Vec2 place) => Calls.Check(Native.foothold_client_look_at(owned.Handle, place));

        /// <summary>Refills a list with every player who has a character, and each AI character with a name.</summary>
        public void GetRoomPlayers(List<ulong> ids)
        {
            ulong id;
            ids.Clear();
            while (Calls.Check(Native.foothold_client_room_player(owned.Handle, ids.Count, &id))) ids.Add(id);
        }

        /// <summary>Untrusted text, which may be empty. A new string each time.</summary>
        public string NameOf(ulong player)
        {
            IntPtr name;
            Calls.Check(Native.foothold_client_name_of(owned.Handle, player, &name));
            return Calls.Text(name);
        }

        // Any handler may dispose any of them, or add another.
        void TakePartysNews()
        {
            foreach (FootholdClient client in party) client.awaitsNews = true;
            for (FootholdClient next; (next = party.Find(client => client.awaitsNews)) != null;)
            {
                next.awaitsNews = false;
                next.TakeNews();
            }
        }
    }
}
