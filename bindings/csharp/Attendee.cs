using Foothold.Interop;

namespace Foothold
{
    /// <summary>A person who is in a room or asks to be, to play or to watch, as it was when this was made.</summary>
    public sealed class Attendee
    {
        public readonly ulong Id;
        /// <summary>Whoever opened the connection: itself, unless it is a further local player.</summary>
        public readonly ulong Party;
        /// <summary>The token's, or else the client's: untrusted text.</summary>
        public readonly string Name;
        /// <summary>From the client. Anyone can send anything: check it.</summary>
        public readonly byte[] JoinData;
        /// <summary>From the backend, in the party's token.</summary>
        public readonly byte[] TokenData;
        public readonly bool IsSpectator;
        /// <summary>False from a drop until it resumes.</summary>
        public readonly bool IsConnected;
        /// <summary>The name of a further transport; empty for the first.</summary>
        public readonly string Transport;
        /// <summary>Empty unless the rules of that room moved it here, with the Handover.</summary>
        public readonly string PreviousRoom;
        public readonly byte[] Handover;

        internal Attendee(NativeAttendee native)
        {
            Id = native.Id;
            Party = native.Party;
            Name = Calls.Text(native.Name);
            JoinData = Calls.Copy(native.JoinData, (int)native.JoinDataLength);
            TokenData = Calls.Copy(native.TokenData, (int)native.TokenDataLength);
            IsSpectator = native.IsSpectator != 0;
            IsConnected = native.IsConnected != 0;
            Transport = Calls.Text(native.Transport);
            PreviousRoom = Calls.Text(native.PreviousRoom);
            Handover = Calls.Copy(native.Handover, (int)native.HandoverLength);
        }
    }

    /// <summary>Someone's coming or going, in a recording. Its texts are untrusted.</summary>
    public sealed class AttendanceNote
    {
        public readonly AttendanceKind Kind;
        public readonly long Tick;
        public readonly ulong Player;
        /// <summary>Whoever opened its connection.</summary>
        public readonly ulong Party;
        public readonly string Name;
        public readonly string Transport;
        /// <summary>That the game moved it from, or with Left to.</summary>
        public readonly string OtherRoom;
        public readonly Reason Reason;

        internal AttendanceNote(NativeAttendanceNote native)
        {
            Kind = (AttendanceKind)native.Kind;
            Tick = native.Tick;
            Player = native.Player;
            Party = native.Party;
            Name = Calls.Text(native.Name);
            Transport = Calls.Text(native.Transport);
            OtherRoom = Calls.Text(native.OtherRoom);
            Reason = (Reason)native.Reason;
        }
    }
}
