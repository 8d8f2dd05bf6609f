using System;
using System.Collections;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    public static class FootholdLibrary
    {
        /// <summary>A game's reliable message is 1 to this many bytes long.</summary>
        public const int MaxMessageBytes = Native.FOOTHOLD_MAX_MESSAGE_BYTES;
        /// <summary>Whose event it is, when it is a room's own.</summary>
        public const ulong NoPlayer = Native.FOOTHOLD_NO_PLAYER;

        /// <summary>The native library's, such as "1.2.3".</summary>
        public static string Version => Calls.Text(Native.foothold_version());

        /// <summary>The system's steady clock.</summary>
        public static TimeSpan Now => Calls.Time(Native.foothold_now());

        /// <summary>A phrase for a player to read, such as "the server is full".</summary>
        public static string Describe(this Reason reason) => Calls.Text(Native.foothold_reason_text((int)reason));
    }

    /// <summary>Its message names the place and the cause. What a callback threw is the inner exception.</summary>
    public sealed class FootholdException : Exception
    {
        internal FootholdException(ErrorCode code, string message, Exception cause = null) : base(message, cause)
        {
            Code = code;
        }

        public ErrorCode Code { get; }
    }

    /// <summary>A list that its owner refills. Unlike an interface's, its foreach makes no garbage.</summary>
    public struct ListView<T> : IReadOnlyList<T>
    {
        readonly List<T> items;

        internal ListView(List<T> items) { this.items = items; }

        public int Count => items.Count;
        public T this[int index] => items[index];

        public List<T>.Enumerator GetEnumerator() => items.GetEnumerator();
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
    }
}
