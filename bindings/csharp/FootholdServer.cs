using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using AOT;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>
    /// The authority over rooms of players, for hosting or offline play. Update it from one thread at a time.
    /// Dispose tells every client that it has shut down.
    /// </summary>
    public sealed unsafe class FootholdServer : IDisposable
    {
        readonly Owned owned = new Owned(nameof(FootholdServer), Native.foothold_server_destroy);
        readonly Queue<ServerNotice> notices = new Queue<ServerNotice>();

        public FootholdServer(FootholdWorld world, FootholdTransport transport, ServerOptions options = null)
        {
            options = options ?? new ServerOptions();
            using (transport)
            using (var strings = new Strings())
            {
                if (world == null) throw new ArgumentNullException(nameof(world));
                IntPtr level = world.Handle, taken = FootholdTransport.Take(transport), made;
                NativeServerOptions native = options.ToNative();
                NativeAbilities abilities = Abilities.ToNative(options.Abilities, owned, strings);
                NativeHooks hooks = Hooks.ToNative(owned.Keep(options.MakeRules));
                native.Abilities = &abilities;
                native.Hooks = options.MakeRules != null ? &hooks : null;
                native.NoticeUser = owned.Keep(notices);
                native.OnNotice = Marshal.GetFunctionPointerForDelegate(Noticing);
                FurtherTransport.AddTo(ref native, options.Transports, owned, strings);
                owned.Adopt(Native.foothold_server_create(level, taken, &native, &made), made);
            }
        }

        /// <summary>Raised at the end of Update. A room's exception comes here, and not out of Update.</summary>
        public event Action<ServerNotice> Notice;

        public ServerStats Stats
        {
            get
            {
                var stats = new ServerStats { size = sizeof(ServerStats) };
                Calls.Check(Native.foothold_server_get_stats(owned.Handle, &stats));
                return stats;
            }
        }

        /// <summary>Runs the ticks that are due, and gives the time of the next.</summary>
        public TimeSpan Update() => Update(FootholdLibrary.Now);

        /// <summary>The same by a steady clock of the game's own.</summary>
        public TimeSpan Update(TimeSpan now)
        {
            long next;
            Calls.Check(Native.foothold_server_update(owned.Handle, Calls.Microseconds(now), &next));
            while (notices.Count > 0)
            {
                ServerNotice notice = notices.Dequeue();
                Notice?.Invoke(notice);
            }
            return Calls.Time(next);
        }

        /// <summary>Refuses new players from now on, and tells the others.</summary>
        public void Drain() => Calls.Check(Native.foothold_server_drain(owned.Handle));

        public void Dispose() => owned.Dispose();

        static readonly NativeServerOptions.OnNoticeCallback Noticing = OnNotice;

        [MonoPInvokeCallback(typeof(NativeServerOptions.OnNoticeCallback))]
        static int OnNotice(IntPtr user, NativeNotice* notice)
        {
            try { Calls.Target<Queue<ServerNotice>>(user).Enqueue(new ServerNotice(*notice)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }
    }

    /// <summary>The ranges are those of <c>foothold_server_options</c>, and 0 means 0.</summary>
    public sealed class ServerOptions
    {
        public int RoomSize = 16;
        public int MaxPlayers = 1024;
        /// <summary>With more than 1, rules and abilities run on the server's own threads too.</summary>
        public int Threads = 1;
        public int SnapshotRate = 30;
        public int SnapshotBytes = 1120;
        public int AICharacters = 32;
        /// <summary>The size in metres of the rectangle around a player in which it sees others.</summary>
        public Vec2? View;
        public TimeSpan Grace = TimeSpan.FromMilliseconds(150);
        public TimeSpan Timeout = TimeSpan.FromSeconds(15);
        public TimeSpan ResumeTime = TimeSpan.FromSeconds(30);
        public TimeSpan MaxRewind = TimeSpan.FromMilliseconds(500);
        public long FirstTick;
        /// <summary>The same as every client's.</summary>
        public Abilities Abilities;
        /// <summary>Makes each room's rules when it opens.</summary>
        public Func<GameRules> MakeRules;
        /// <summary>Each room is recorded to a file of its own.</summary>
        public Recorder Recorder;
        public int RoomSpectators;
        public int MaxSpectators = 256;
        /// <summary>On one connection.</summary>
        public int LocalPlayers = 1;
        /// <summary>Their peers share the rooms and the limits of the first transport's.</summary>
        public List<FurtherTransport> Transports = new List<FurtherTransport>();

        internal unsafe NativeServerOptions ToNative() => new NativeServerOptions
        {
            Size = sizeof(NativeServerOptions),
            RoomSize = Exactly(RoomSize),
            MaxPlayers = Exactly(MaxPlayers),
            Threads = Exactly(Threads),
            SnapshotRate = Exactly(SnapshotRate),
            SnapshotBytes = Exactly(SnapshotBytes),
            AiCharacters = Exactly(AICharacters),
            View = View.GetValueOrDefault(),
            Grace = Exactly(Grace),
            Timeout = Exactly(Timeout),
            ResumeTime = Exactly(ResumeTime),
            MaxRewind = Exactly(MaxRewind),
            FirstTick = FirstTick,
            Recorder = Recorder?.Handle ?? IntPtr.Zero,
            RoomSpectators = Exactly(RoomSpectators),
            MaxSpectators = Exactly(MaxSpectators),
            LocalPlayers = Exactly(LocalPlayers),
        };

        const int Zero = Native.FOOTHOLD_ZERO;

        static int Exactly(int count) => count == 0 ? Zero : count;
        static long Exactly(TimeSpan time) => time == TimeSpan.Zero ? Zero : Calls.Microseconds(time);
    }

    /// <summary>Something that an operator would want in a log.</summary>
    public sealed class ServerNotice
    {
        public readonly NoticeKind Kind;
        public readonly ulong Player;
        /// <summary>A player may have chosen it: treat it as untrusted text.</summary>
        public readonly string Room;
        public readonly Reason Reason;
        /// <summary>Of FellBehind: real time that will never be simulated.</summary>
        public readonly TimeSpan Skipped;
        /// <summary>Of RoomFailed: the exception, with its stack. Of Moved: the room before.</summary>
        public readonly string Detail;
        /// <summary>The player's: untrusted text.</summary>
        public readonly string Name;

        internal ServerNotice(NativeNotice native)
        {
            Kind = (NoticeKind)native.Kind;
            Player = native.Player;
            Room = Calls.Text(native.Room);
            Reason = (Reason)native.Reason;
            Skipped = Calls.Time(native.Skipped);
            Detail = Calls.Text(native.Detail);
            Name = Calls.Text(native.Name);
        }
    }
}
