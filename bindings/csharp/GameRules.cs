using System;

namespace Foothold
{
    /// <summary>
    /// One room's rules, on the server. Its methods never run at the same time, though different rooms' may.
    /// An exception from one ends that room, and nothing else.
    /// </summary>
    public abstract class GameRules
    {
        /// <summary>Use it only within these methods, and not in the constructor or OnClose.</summary>
        public GameRoom Room { get; internal set; }

        /// <summary>The room has opened, or changed its level: the place to add props and AI.</summary>
        public virtual void OnLevel() { }
        public virtual void OnJoin(ulong player) { }
        /// <summary>The player is back on a new connection, and may have missed messages.</summary>
        public virtual void OnResume(ulong player) { }
        /// <summary>The character is about to go, and can still be looked at.</summary>
        public virtual void OnLeave(ulong player, Reason reason) { }
        /// <summary>Anyone can send anything: check it. The bytes last for the call.</summary>
        public virtual void OnMessage(ulong player, ArraySegment<byte> message) { }

        // These four follow each tick of each character, in this order. That tick is final.
        /// <summary>For an event of the room's own, the character is <see cref="FootholdLibrary.NoPlayer"/>.</summary>
        public virtual void OnEvent(ulong character, CharacterEvent happened) { }
        public virtual void OnExit(ulong character, Marker marker) { }
        public virtual void OnEnter(ulong character, Marker marker) { }
        public virtual void OnStep(ulong character) { }

        /// <summary>A character and a prop's body have begun to touch.</summary>
        public virtual void OnBump(ulong character, uint prop) { }
        /// <summary>Once a tick, after everything has moved, and before the snapshots are written.</summary>
        public virtual void OnTick() { }

        /// <summary>Someone asks to come in. To refuse, return the reason: its client gets 200 bytes.</summary>
        public virtual string OnJoinRequest(Attendee applicant) => null;
        public virtual void OnSpectatorJoin(ulong spectator) { }
        public virtual void OnSpectatorLeave(ulong spectator, Reason reason) { }
        /// <summary>A connection is lost. Either the person resumes in time, or it leaves.</summary>
        public virtual void OnDrop(ulong person) { }
        /// <summary>A move or a change of role could not be done. The detail is the other room's.</summary>
        public virtual void OnRefused(ulong person, Reason reason, string detail) { }

        /// <summary>The room has gone, so an exception from here is dropped.</summary>
        public virtual void OnClose() { }
    }
}
