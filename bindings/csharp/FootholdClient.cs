using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>
    /// One player's connection, with prediction. Update it once a frame, from one thread at a time. Its events
    /// are raised at the end of that, after the library has returned. Dispose leaves the game.
    /// </summary>
    public sealed unsafe partial class FootholdClient : IDisposable
    {
        readonly Owned owned = new Owned(nameof(FootholdClient), Native.foothold_client_destroy);
        readonly Dictionary<ulong, OnlinePlayer> known = new Dictionary<ulong, OnlinePlayer>();
        readonly List<OnlinePlayer> others = new List<OnlinePlayer>();
        readonly List<OnlinePlayer> entered = new List<OnlinePlayer>();
        readonly List<OnlinePlayer> gone = new List<OnlinePlayer>();
        readonly List<Prop> props = new List<Prop>();
        readonly List<ObjectView> objects =
            new List<ObjectView>(Native.FOOTHOLD_MAX_CRATES + Native.FOOTHOLD_MAX_PROJECTILES);
        readonly byte[] message = new byte[FootholdLibrary.MaxMessageBytes];
        Owned prober;
        NativeClientInfo info;
        long updates;

        /// <summary>To a server at "HOST:PORT", over UDP.</summary>
        public FootholdClient(string address, ClientOptions options = null)
            : this(FootholdTransport.Connect(address), options) { }

        public FootholdClient(FootholdTransport transport, ClientOptions options = null)
        {
            options = options ?? new ClientOptions();
            using (transport)
            using (var strings = new Strings())
            {
                var native = new NativeClientOptions
                {
                    Size = sizeof(NativeClientOptions),
                    Timeout = Calls.Microseconds(options.Timeout),
                    Room = strings.Add(options.Room),
                    Ticket = strings.Add(options.Ticket),
                    KnownWorld = options.KnownWorld?.Handle ?? IntPtr.Zero,
                    Recorder = options.Recorder?.Handle ?? IntPtr.Zero,
                    InputDelay = options.InputDelay == 0 ? Native.FOOTHOLD_ZERO : options.InputDelay ?? 0,
                    Name = strings.Add(options.Name),
                    JoinData = strings.AddBytes(options.JoinData),
                    JoinDataLength = (uint)(options.JoinData?.Length ?? 0),
                    Spectate = options.Spectate ? 1 : 0,
                    StickFilter = options.StickFilter ? 1 : 0,
                };
                NativeAbilities abilities = Abilities.ToNative(options.Abilities, owned, strings);
                native.Abilities = &abilities;
                IntPtr made;
                owned.Adopt(Native.foothold_client_create(FootholdTransport.Take(transport), &native, &made), made);
            }
            party = new List<FootholdClient> { this };
        }

        /// <summary>World is another one than before, or the first. The old one has been disposed.</summary>
        public event Action LevelChanged;
        /// <summary>Someone is now among Others: the place to subscribe to their events.</summary>
        public event Action<OnlinePlayer> PlayerEntered;
        /// <summary>Someone is no longer among them, for being out of view or out of the room.</summary>
        public event Action<OnlinePlayer> PlayerLeft;
        /// <summary>The player with this id is out of the room.</summary>
        public event Action<ulong> PlayerQuit;
        /// <summary>From the room's game. The bytes last for the call.</summary>
        public event Action<ArraySegment<byte>> MessageReceived;
        /// <summary>Once, and for good.</summary>
        public event Action<Reason> Disconnected;
        /// <summary>
        /// In a room with contact, an event that is no player's: one from <see cref="RoomTick.Emit"/>, or a hit whose
        /// owner is not there. Each is later confirmed or cancelled.
        /// </summary>
        public event Action<CharacterEvent> RoomEventHappened, RoomEventConfirmed, RoomEventCancelled;

        public ClientStatus Status => (ClientStatus)info.Status;
        public Reason Reason => (Reason)info.Reason;
        /// <summary>The round trip is over a second, or nothing has come for that long.</summary>
        public bool IsDegraded => info.Degraded != 0;
        /// <summary>The server takes no new players, and will stop soon.</summary>
        public bool IsDraining => info.Draining != 0;
        /// <summary>While it is connecting: how much of the level has come, from 0 to 1.</summary>
        public float DownloadProgress => (float)info.DownloadProgress;
        /// <summary>A new string each time. So for the next.</summary>
        public string Room => Calls.Text(Info().Room);
        /// <summary>A secret with which a new client, holding the same token, can resume this character.</summary>
        public string Ticket => Calls.Text(Info().Ticket);

        /// <summary>The client's to dispose. Null until it has come.</summary>
        public FootholdWorld World { get; private set; }
        /// <summary>Whether it has a character. Before that, Self is blank and there are no Probes.</summary>
        public bool HasStarted { get; private set; }
        /// <summary>The own character. It is always the same object, so subscribe to it at once.</summary>
        public OnlinePlayer Self { get; } = new OnlinePlayer();
        public ListView<OnlinePlayer> Others => new ListView<OnlinePlayer>(others);
        /// <summary>Those in view, where to draw them.</summary>
        public ListView<Prop> Props => new ListView<Prop>(props);
        /// <summary>In a room with contact, its crates and projectiles, as predicted.</summary>
        public ListView<ObjectView> Objects => new ListView<ObjectView>(objects);
        /// <summary>Where the server last had the own character's feet.</summary>
        public Vec2? ConfirmedPosition => info.HasConfirmedPosition != 0 ? info.ConfirmedPosition : (Vec2?)null;

        public Probes Probes
        {
            get
            {
                if (!HasStarted) throw new InvalidOperationException("Play has not begun.");
                return new Probes(prober.Handle, Self.Tick + 1);
            }
        }

        public ClientStats Stats
        {
            get
            {
                var stats = new ClientStats { size = sizeof(ClientStats) };
                Calls.Check(Native.foothold_client_get_stats(owned.Handle, &stats));
                return stats;
            }
        }

        /// <summary>Receives, predicts and sends. A press always reaches a tick, however soon it is released.</summary>
        public void Update(CharacterInput input) => Update(input, FootholdLibrary.Now);

        /// <summary>The same by a steady clock of the game's own.</summary>
        public void Update(CharacterInput input, TimeSpan now)
        {
            input.size = sizeof(CharacterInput);
            Calls.Check(Native.foothold_client_set_input(owned.Handle, &input));
            if (party[0] != this) return;
            int result = Native.foothold_client_update(owned.Handle, Calls.Microseconds(now));
            try { Calls.Check(result); }
            finally
            {
                // An update in which a callback failed may still have news, which must not be lost.
                if (result == Calls.Ok || result == (int)ErrorCode.Callback) TakePartysNews();
            }
        }

        /// <summary>A reliable message to the room's game. False outside a room, or beyond 20 a second.</summary>
        public bool Send(ArraySegment<byte> bytes)
        {
            var length = (UIntPtr)bytes.Count;
            fixed (byte* data = bytes.Array)
                return Calls.Check(Native.foothold_client_send(owned.Handle, data + bytes.Offset, length));
        }

        public bool Send(byte[] bytes) => Send(new ArraySegment<byte>(bytes));

        /// <summary>Whether to draw a shape, and how many metres from its place in the level.</summary>
        public bool IsShapeOn(int shape, out Vec2 offset)
        {
            var moved = new Point();
            int on = 0;
            Calls.Check(Native.foothold_client_shape(owned.Handle, shape, &moved, &on));
            offset = moved;
            return on != 0;
        }

        /// <summary>An element of <see cref="RoomTick.Data"/>, as predicted.</summary>
        public int GetRoomData(int index)
        {
            RoomData* data;
            Calls.Check(Native.foothold_client_room_data(owned.Handle, &data));
            return (*data)[index];
        }

        /// <summary>Off, Self is shown as late as the others. For comparison only.</summary>
        public void SetPrediction(bool on) =>
            Calls.Check(Native.foothold_client_set_prediction(owned.Handle, on ? 1 : 0));

        /// <summary>Disconnects, but the server keeps the character for a new client with this one's Ticket.</summary>
        public void Suspend() => Calls.Check(Native.foothold_client_suspend(owned.Handle));

        public void Dispose()
        {
            // The connection, and so its abilities, last until its last player has gone.
            if (owned.IsAlive && party.Count > 1) owned.PassUsersTo(party[party[0] == this ? 1 : 0].owned);
            try { owned.Dispose(); }
            finally
            {
                if (!owned.IsAlive)
                {
                    party.Remove(this);
                    DisposeLevel();
                }
            }
        }

        void DisposeLevel()
        {
            prober?.Dispose();
            World?.Dispose();
        }

        NativeClientInfo Info()
        {
            var latest = new NativeClientInfo { Size = sizeof(NativeClientInfo) };
            Calls.Check(Native.foothold_client_get_info(owned.Handle, &latest));
            return latest;
        }

        void TakeNews()
        {
            bool wasConnected = Status != ClientStatus.Disconnected;
            info = Info();
            bool newLevel = ReadLevel();
            ReadPlayers();
            ReadProps();
            ReadObjects();

            if (newLevel) LevelChanged?.Invoke();
            foreach (OnlinePlayer player in entered) PlayerEntered?.Invoke(player);
            RaiseEvents();
            ForgetGone();
            RaiseMessages();
            if (wasConnected && Status == ClientStatus.Disconnected) Disconnected?.Invoke(Reason);
        }

        bool ReadLevel()
        {
            int kind;
            bool changed = World == null;
            for (int i = 0; Calls.Check(Native.foothold_client_event(owned.Handle, i, &kind, null, null)); i++)
                changed |= (ClientEventKind)kind == ClientEventKind.NewLevel;
            IntPtr made;
            if (!changed || !Calls.Check(Native.foothold_client_world(owned.Handle, &made))) return false;
            DisposeLevel();
            World = new FootholdWorld(Calls.Ok, made);
            prober = new Owned(nameof(FootholdClient), Native.foothold_controller_destroy);
            prober.Adopt(Native.foothold_client_controller(owned.Handle, &made), made);
            return true;
        }

        void ReadPlayers()
        {
            var view = new NativePlayer { Size = sizeof(NativePlayer) };
            CharacterState state = CharacterState.Blank;
            GroundReport ground = GroundReport.Blank;
            updates++;
            HasStarted = Calls.Check(Native.foothold_client_self(owned.Handle, &view, &state, &ground));
            if (HasStarted) Show(Self, ref view, ref state, ref ground);

            others.Clear();
            entered.Clear();
            while (Calls.Check(Native.foothold_client_other(owned.Handle, others.Count, &view, &state, &ground)))
            {
                OnlinePlayer player;
                if (!known.TryGetValue(view.Id, out player)) entered.Add(known[view.Id] = player = new OnlinePlayer());
                Show(player, ref view, ref state, ref ground);
                others.Add(player);
            }
        }

        void Show(OnlinePlayer player, ref NativePlayer view, ref CharacterState state, ref GroundReport ground)
        {
            player.Show(World, view.Tick, ref state, ref ground);
            player.Id = view.Id;
            player.Position = view.Position;
            player.IsExact = view.Exact != 0;
            player.Aim = view.Aim;
            player.SeenInUpdate = updates;
        }

        void ReadProps()
        {
            props.Clear();
            var prop = new Prop { size = sizeof(Prop) };
            while (Calls.Check(Native.foothold_client_prop(owned.Handle, props.Count, &prop))) props.Add(prop);
        }

        void ReadObjects()
        {
            objects.Clear();
            var view = new ObjectView { size = sizeof(ObjectView) };
            while (Calls.Check(Native.foothold_client_object(owned.Handle, objects.Count, &view))) objects.Add(view);
        }

        // Any handler may dispose the client.
        void RaiseEvents()
        {
            var native = new NativeEvent { Size = sizeof(NativeEvent) };
            int kind;
            ulong id;
            for (int i = 0; owned.IsAlive; i++)
            {
                if (!Calls.Check(Native.foothold_client_event(owned.Handle, i, &kind, &id, &native))) return;
                if ((ClientEventKind)kind == ClientEventKind.LeftRoom) PlayerQuit?.Invoke(id);
                if (World != null) Raise((ClientEventKind)kind, id, new CharacterEvent(native, World.TickRate, World));
            }
        }

        void Raise(ClientEventKind kind, ulong id, CharacterEvent happened)
        {
            OnlinePlayer player = Self;
            if ((HasStarted && id == Self.Id) || known.TryGetValue(id, out player))
            {
                if (kind == ClientEventKind.Happened) player.Raise(happened);
                if (kind == ClientEventKind.Confirmed) player.Confirm(happened);
                if (kind == ClientEventKind.Cancelled) player.Cancel(happened);
            }
            else if (id == FootholdLibrary.NoPlayer || happened.Type == CharacterEventType.Hit)
            {
                if (kind == ClientEventKind.Happened) RoomEventHappened?.Invoke(happened);
                if (kind == ClientEventKind.Confirmed) RoomEventConfirmed?.Invoke(happened);
                if (kind == ClientEventKind.Cancelled) RoomEventCancelled?.Invoke(happened);
            }
        }

        void ForgetGone()
        {
            if (known.Count == others.Count) return;
            gone.Clear();
            foreach (var entry in known)
                if (entry.Value.SeenInUpdate != updates) gone.Add(entry.Value);
            foreach (OnlinePlayer player in gone)
            {
                known.Remove(player.Id);
                PlayerLeft?.Invoke(player);
            }
        }

        void RaiseMessages()
        {
            byte* data;
            UIntPtr length;
            for (int i = 0; owned.IsAlive; i++)
            {
                if (!Calls.Check(Native.foothold_client_message(owned.Handle, i, &data, &length))) return;
                MessageReceived?.Invoke(Calls.Copy(data, length, message));
            }
        }
    }
}
