using System;
using System.Runtime.InteropServices;
using AOT;
using Foothold.Interop;

namespace Foothold
{
    public struct TransportEvent
    {
        /// <summary>Disconnected also ends a Dial that never connected.</summary>
        public TransportEventKind Kind;
        /// <summary>One connection. It is not 0, and no id is used twice.</summary>
        public ulong Peer;
        public Channel Channel;
        public Reason Reason;
        /// <summary>It is copied at once. A message that is too long counts as damaged.</summary>
        public ArraySegment<byte> Data;
    }

    /// <summary>
    /// A transport of the game's own, such as a platform's relay. Calls about a peer that has gone must do
    /// nothing. An exception comes out of the Update that led to it, once that has done its work.
    /// </summary>
    public abstract unsafe class CustomTransport
    {
        public const int MaxMessageBytes = Native.FOOTHOLD_MAX_TRANSPORT_BYTES;

        readonly byte[] outgoing = new byte[MaxMessageBytes];
        IntPtr incoming;

        /// <summary>For a client: starts one more connection to its server. 0 if it cannot.</summary>
        protected virtual ulong Dial(TimeSpan now) => 0;
        /// <summary>The next thing that has happened. It never waits, and must run dry even under a flood.</summary>
        protected abstract bool Poll(TimeSpan now, out TransportEvent next);
        /// <summary>Queues a copy of a message.</summary>
        protected abstract void Send(ulong peer, Channel channel, ArraySegment<byte> message);
        /// <summary>Ends a connection, and tells the other end why. No more events may come for it.</summary>
        protected abstract void Close(ulong peer, Reason reason);
        protected virtual void Flush(TimeSpan now) { }
        /// <summary>Reliable bytes that the peer has yet to receive.</summary>
        protected virtual int Backlog(ulong peer) => 0;

        /// <summary>For one client or server at a time.</summary>
        public FootholdTransport Open()
        {
            if (incoming != IntPtr.Zero) throw new InvalidOperationException("This transport is in use.");
            var callbacks = new NativeTransportCallbacks
            {
                Size = sizeof(NativeTransportCallbacks),
                User = GCHandle.ToIntPtr(GCHandle.Alloc(this)),
                Dial = Marshal.GetFunctionPointerForDelegate(Dialling),
                Poll = Marshal.GetFunctionPointerForDelegate(Polling),
                Send = Marshal.GetFunctionPointerForDelegate(Sending),
                Close = Marshal.GetFunctionPointerForDelegate(Closing),
                Flush = Marshal.GetFunctionPointerForDelegate(Flushing),
                Backlog = Marshal.GetFunctionPointerForDelegate(Counting),
                Release = Marshal.GetFunctionPointerForDelegate(Releasing),
            };
            incoming = Marshal.AllocHGlobal(MaxMessageBytes);
            IntPtr made;
            return new FootholdTransport(Native.foothold_transport_create(&callbacks, &made), made);
        }

        static readonly NativeTransportCallbacks.DialCallback Dialling = OnDial;
        static readonly NativeTransportCallbacks.PollCallback Polling = OnPoll;
        static readonly NativeTransportCallbacks.SendCallback Sending = OnSend;
        static readonly NativeTransportCallbacks.CloseCallback Closing = OnClose;
        static readonly NativeTransportCallbacks.FlushCallback Flushing = OnFlush;
        static readonly NativeTransportCallbacks.BacklogCallback Counting = OnBacklog;
        static readonly NativeTransportCallbacks.ReleaseCallback Releasing = OnRelease;

        static CustomTransport Of(IntPtr user) => Calls.Target<CustomTransport>(user);

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.DialCallback))]
        static int OnDial(IntPtr user, long now, ulong* peer)
        {
            try { *peer = Of(user).Dial(Calls.Time(now)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.PollCallback))]
        static int OnPoll(IntPtr user, long now, NativeTransportEvent* next)
        {
            try { return Of(user).PollInto(now, next) ? Calls.Ok : Calls.None; }
            catch (Exception error) { return Calls.Fail(error); }
        }

        bool PollInto(long now, NativeTransportEvent* native)
        {
            TransportEvent next;
            if (!Poll(Calls.Time(now), out next)) return false;
            int length = next.Data.Count <= MaxMessageBytes ? next.Data.Count : 0;
            if (length > 0) Marshal.Copy(next.Data.Array, next.Data.Offset, incoming, length);
            native->Kind = (int)next.Kind;
            native->Peer = next.Peer;
            native->Channel = (int)next.Channel;
            native->Reason = (int)next.Reason;
            native->Data = incoming;
            native->Length = (UIntPtr)length;
            return true;
        }

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.SendCallback))]
        static int OnSend(IntPtr user, ulong peer, int channel, byte* data, UIntPtr length)
        {
            try { Of(user).Send(peer, (Channel)channel, Calls.Copy(data, length, Of(user).outgoing)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.CloseCallback))]
        static int OnClose(IntPtr user, ulong peer, int reason)
        {
            try { Of(user).Close(peer, (Reason)reason); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.FlushCallback))]
        static int OnFlush(IntPtr user, long now)
        {
            try { Of(user).Flush(Calls.Time(now)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.BacklogCallback))]
        static int OnBacklog(IntPtr user, ulong peer, UIntPtr* bytes)
        {
            try { *bytes = (UIntPtr)Math.Max(0, Of(user).Backlog(peer)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeTransportCallbacks.ReleaseCallback))]
        static void OnRelease(IntPtr user)
        {
            Marshal.FreeHGlobal(Of(user).incoming);
            Of(user).incoming = IntPtr.Zero;
            GCHandle.FromIntPtr(user).Free();
        }
    }
}
