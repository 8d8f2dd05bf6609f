using System;
using Foothold.Interop;

namespace Foothold
{
    public sealed class ClientOptions
    {
        /// <summary>At most 64 bytes. Null: any with space. A token's room wins.</summary>
        public string Room;
        /// <summary>An earlier client's, to resume its character.</summary>
        public string Ticket;
        /// <summary>If the server's is the same, it is not downloaded.</summary>
        public FootholdWorld KnownWorld;
        /// <summary>This much silence, 1 s to 1 h, ends the connection.</summary>
        public TimeSpan Timeout = TimeSpan.FromSeconds(15);
        /// <summary>The same as the server's.</summary>
        public Abilities Abilities;
        /// <summary>For the own character, with every correction and its cause.</summary>
        public Recorder Recorder;
        /// <summary>With contact: 0 to 30 ticks from a press until it shows. Null: 2 to 4, by the round trip.</summary>
        public int? InputDelay;
        /// <summary>For the others to see: up to 64 bytes, without control characters. A token's name wins.</summary>
        public string Name;
        /// <summary>Up to 400 bytes for the room's rules.</summary>
        public byte[] JoinData;
        /// <summary>Join with no character.</summary>
        public bool Spectate;
        /// <summary>For gamepads: an axis ignores changes of up to 4% of its travel, which saves bandwidth.</summary>
        public bool StickFilter;
    }

    /// <summary>A character in an online game. The object lasts while it is in view.</summary>
    public sealed class OnlinePlayer : Character
    {
        internal long SeenInUpdate;

        internal OnlinePlayer() { }

        public ulong Id { get; internal set; }
        /// <summary>The server drives it.</summary>
        public bool IsAI => Id >> 32 == uint.MaxValue;
        /// <summary>The server computed this very state. Otherwise it is a prediction.</summary>
        public bool IsExact { get; internal set; }
        /// <summary>The latest <see cref="CharacterInput.Aim"/> heard of.</summary>
        public int Aim { get; internal set; }

        /// <summary>A correction undid an event, which was raised before exactly as it is here.</summary>
        public event Action<CharacterEvent> Cancelled;
        /// <summary>Only in a room with contact, where each event is later confirmed or cancelled.</summary>
        public event Action<CharacterEvent> Confirmed;

        internal void Cancel(CharacterEvent undone) => Cancelled?.Invoke(undone);
        internal void Confirm(CharacterEvent final) => Confirmed?.Invoke(final);
    }

    public partial struct ClientStats
    {
        public TimeSpan RoundTrip => Calls.Time(roundTrip);
        /// <summary>How far the own character is ahead of the server's clock.</summary>
        public TimeSpan Lead => Calls.Time(lead);
        /// <summary>How far the others are behind it.</summary>
        public TimeSpan RemoteDelay => Calls.Time(remoteDelay);
    }
}
