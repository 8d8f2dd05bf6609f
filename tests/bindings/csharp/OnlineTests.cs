using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Foothold;
using static Harness;

static class OnlineTests
{
    static CharacterInput Hopping(TimeSpan now) =>
        new CharacterInput { X = now.Seconds % 2 == 0 ? 40 : -40, Jump = now.Ticks % 4000000 < 3000000 };

    static string Text(ArraySegment<byte> bytes) => Encoding.UTF8.GetString(bytes.Array, bytes.Offset, bytes.Count);
    static byte[] Bytes(string text) => Encoding.UTF8.GetBytes(text);

    public static void AbilitiesArePredictedOverAMobileLinkAndSeenByOthers()
    {
        using (var match = new Match(new ServerOptions { Abilities = new Acrobat() }))
        {
            var options = new ClientOptions { Abilities = new Acrobat() };
            FootholdClient hero = match.Add(options, "mobile"), watcher = match.Add(options), stranger = match.Add();
            var reasons = new List<Reason>();
            int own = 0, seen = 0, left = 0;
            stranger.Disconnected += reasons.Add;
            hero.Self.Happened += happened => own += happened.Value == 42 ? 1 : 0;
            watcher.PlayerEntered += other => other.Happened += happened => seen += happened.Value == 42 ? 1 : 0;
            watcher.PlayerLeft += other => left += other.Id == hero.Self.Id ? 1 : 0;
            watcher.PlayerQuit += id => left += id == hero.Self.Id ? 10 : 0;
            match.Play(4);
            match.Controls = Hopping;
            match.Play(15);
            match.Controls = _ => new CharacterInput();
            match.Play(3);

            Expect(own > 5, "double jumps");
            Equal(seen, own);
            Equal(hero.Stats.Desyncs + hero.Stats.Corrections, 0L);
            Near(watcher.Others.Single().Position.x, hero.Self.Position.x);
            Equal(reasons.Single(), Reason.WrongGame);

            match.Clients.Remove(hero);
            hero.Dispose();
            match.Play(1);
            Expect(left == 11 && watcher.Others.Count == 0, "the hero to leave once");
        }
    }

    sealed class Diary : GameRules
    {
        public readonly List<string> Lines = new List<string>();
        public Action<GameRoom> Task;

        public override void OnLevel() => Lines.Add($"level {Room.Name} {Room.World.ShapeCount}");
        public override void OnJoin(ulong player) => Lines.Add($"join {player}");
        public override void OnResume(ulong player) => Lines.Add("resume");
        public override void OnLeave(ulong player, Reason reason) => Lines.Add($"leave {reason}");
        public override void OnEnter(ulong character, Marker marker) => Lines.Add($"enter {marker.Name}");
        public override void OnExit(ulong character, Marker marker) => Lines.Add($"exit {marker.Name}");
        public override void OnBump(ulong character, uint prop) => Lines.Add($"bump {prop}");
        public override void OnClose() => Lines.Add("close");

        public override void OnMessage(ulong player, ArraySegment<byte> message)
        {
            if (Text(message) == "fail") throw new InvalidOperationException("as you wish");
            Room.Send(player, message);
        }

        public override void OnTick()
        {
            Task?.Invoke(Room);
            Task = null;
        }

        public void Do(Match match, Action<GameRoom> task)
        {
            string failure = null;
            match.Server.Notice += notice => failure = notice.Kind == NoticeKind.RoomFailed ? notice.Detail : failure;
            Task = task;
            match.Play(1);
            Expect(Task == null, $"the task to be done: {failure}");
        }
    }

    public static void RulesFollowAPlayerThroughTheRoom()
    {
        var rules = new Diary();
        using (var match = new Match(new ServerOptions { MakeRules = () => rules }))
        using (FootholdWorld next = FootholdWorld.Parse(@"{""spawns"": [[5, 0]],
            ""shapes"": [{""kind"": ""solid"", ""box"": [0, -1, 9, 0], ""surface"": ""wood""}]}"))
        {
            FootholdClient first = match.Add(new ClientOptions { Room = "häll" });
            first.MessageReceived += message => rules.Lines.Add("echo " + Text(message));
            match.Play(1);
            Expect(first.Send(new ArraySegment<byte>(Bytes("ahoy"), 1, 2)));
            match.Play(1);
            rules.Do(match, room => room.Teleport(1, new Vec2(-3.5f, 0)));
            rules.Do(match, room => room.Respawn(1));

            first.Suspend();
            FootholdClient second = match.Add(new ClientOptions { Ticket = first.Ticket });
            second.LevelChanged += () => rules.Lines.Add($"client has {second.World.ShapeCount}");
            match.Play(1);
            rules.Do(match, room => room.ChangeLevel(next));
            Equal(second.Self.CurrentSurface.Name, "wood");
            Expect(second.Probes.GroundAt(new Vec2(8.9f, 0)).IsNearEdge);
            rules.Do(match, room => room.Kick(1));
            Equal(string.Join(", ", rules.Lines.Where(line => !line.StartsWith("client"))),
                "level häll 3, join 1, echo ho, enter pad, exit pad, resume, level häll 1, leave Kicked, close");
            Equal(string.Join(", ", rules.Lines.Where(line => line.StartsWith("client"))),
                "client has 3, client has 1");
            Equal(Throws<FootholdException>(() => rules.Room.Kick(1)).Code, ErrorCode.Handle);
        }
    }

    public static void TheRoomsCommandsQueriesAndPropsWork()
    {
        var rules = new Diary();
        using (var match = new Match(new ServerOptions { MakeRules = () => rules }))
        {
            FootholdClient client = match.Add();
            match.Play(1);
            ulong ai = 0;
            rules.Do(match, room =>
            {
                ai = room.AddAI(new Vec2(3, 0)).Value;
                Expect(room.SetInput(ai, new CharacterInput { X = 100 }) && room.SetProfile(1, 1));
                Expect(room.SetGameState(1, new GameState { [31] = -5 }) && room.SetSpawn(1, new Vec2(1, 0)));
                room.AddProp(new Prop { Position = new Vec2(-2, 1), [15] = 9 }, new PropBody());
            });
            Expect(client.Others.Single().IsAI && client.Self.State.Game[31] == -5 && client.Self.State.Profile == 1);
            Near(client.Props.Single().Position.y, 0.5, 0.05);
            Equal(client.Props[0][15], (byte)9);

            rules.Do(match, room =>
            {
                var ids = new List<ulong>();
                var hits = new List<CharacterHit>();
                room.GetCharacters(ids);
                room.GetOverlapping(FixedArea.FromMetres(new Vec2(-9, 0), new Vec2(9, 2)), hits);
                Expect(ids.Count == 2 && hits.All(each => ids.Remove(each.Id)) && ids.Count == 0);
                CharacterHit hit;
                Expect(room.Raycast(new Vec2(0, 0.5f), new Vec2(9, 0.5f), out hit, 1) && hit.Id == ai);
                RoomCharacter seen;
                Expect(room.TryGetCharacter(ai, out seen) && seen.Input.X == 100 && seen.Ground.Wall == Side.Right);
                Expect(room.Probes.GroundAt(new Vec2(0, 0)).IsGrounded && room.Freeze(ai, room.Tick + 600));
                room.SwitchShape(Door, false);
                room.Launch(1, new Vec2(-12, 3));
            });
            Vec2 offset;
            Expect(!client.IsShapeOn(Door, out offset) && client.IsShapeOn(0, out offset));
            Expect(rules.Lines.Contains("bump 1"), "a bump");
            rules.Do(match, room =>
            {
                Prop crate;
                Expect(room.TryGetProp(1, out crate) && room.SetProp(crate) && room.RemoveProp(crate.Id));
            });
            Equal(client.Props.Count, 0);
        }
    }

    public static void AnExceptionOnAServersThreadEndsOnlyItsRoom()
    {
        using (var match = new Match(new ServerOptions { MakeRules = () => new Diary(), RoomSize = 1, Threads = 3 }))
        {
            var failures = new List<string>();
            match.Server.Notice += notice => { if (notice.Kind == NoticeKind.RoomFailed) failures.Add(notice.Detail); };
            for (int i = 0; i < 4; i++) match.Add();
            match.Play(1);
            GC.Collect();
            match.Clients[2].Send(Bytes("fail"));
            match.Play(1);
            Expect(failures.Single().Contains("InvalidOperationException: as you wish"), failures[0]);
            Equal(match.Clients[2].Reason, Reason.RoomFailed);
            Equal(match.Server.Stats.Players, 3);
        }
        Throws<FootholdException>(() => new Match(new ServerOptions { RoomSize = 0 }), "room_size");
    }

    sealed class Busy : GameRules
    {
        readonly List<CharacterHit> hits = new List<CharacterHit>(8);
        readonly byte[] news = { 1 };
        uint coin;

        public override void OnLevel() => coin = Room.AddProp(new Prop()).Value;
        public override void OnMessage(ulong player, ArraySegment<byte> message) => Room.Send(player, message);
        public override void OnEvent(ulong character, CharacterEvent happened) => Room.Broadcast(news);

        public override void OnStep(ulong id)
        {
            RoomCharacter character;
            Prop prop;
            if (Room.TryGetCharacter(id, out character)) Room.GetOverlapping(character.Body, hits, id);
            Room.TryGetProp(coin, out prop);
            prop.Angle += 1;
            Room.SetProp(prop);
        }
    }

    public static void AFrameMakesNoGarbageOnEitherSide()
    {
        using (var match = new Match(new ServerOptions { Abilities = new Acrobat(), MakeRules = () => new Busy() }))
        using (var gizmos = new CharacterGizmos())
        {
            for (int i = 0; i < 3; i++) match.Add(new ClientOptions { Abilities = new Acrobat() }, "wifi");
            FootholdClient client = match.Clients[0];
            int landings = 0, messages = 0, drawn = 0;
            byte[] ping = { 2 };
            client.Self.Landed += _ => landings += client.Send(ping) ? 1 : 0;
            client.MessageReceived += message => messages += message.Count;
            match.Controls = Hopping;
            match.Play(3);
            Action frames = () =>
            {
                for (int frame = 0; frame < 2000; frame++)
                {
                    match.Play(0.005);
                    foreach (OnlinePlayer other in client.Others) drawn += other.Position.y >= -1 ? 1 : 0;
                    foreach (Prop prop in client.Props) drawn += (int)prop.Id;
                    gizmos.Update(client.Probes, client.Self, null, client.ConfirmedPosition);
                    drawn += (int)client.Stats.Desyncs;
                }
            };
            frames();
            landings = messages = drawn = 0;
            Equal(BytesAllocatedBy(frames), 0L);
            Expect(landings > 3 && messages > landings, "landings and messages");
            Equal(drawn, 6000);
        }
    }

    sealed class Pipe : CustomTransport
    {
        public Pipe Other;
        public bool Broken;
        readonly Queue<TransportEvent> inbox = new Queue<TransportEvent>();

        protected override ulong Dial(TimeSpan now)
        {
            foreach (Pipe end in new[] { this, Other })
                end.inbox.Enqueue(new TransportEvent { Kind = TransportEventKind.Connected, Peer = 1 });
            return 1;
        }

        protected override bool Poll(TimeSpan now, out TransportEvent next) => inbox.TryDequeue(out next);

        protected override void Send(ulong peer, Channel channel, ArraySegment<byte> message) =>
            Other.inbox.Enqueue(new TransportEvent
            {
                Kind = TransportEventKind.Received, Peer = peer, Channel = channel, Data = message.ToArray()
            });

        protected override void Close(ulong peer, Reason reason) =>
            Other.inbox.Enqueue(new TransportEvent
            {
                Kind = TransportEventKind.Disconnected, Peer = peer, Reason = reason
            });

        protected override void Flush(TimeSpan now)
        {
            if (Broken) throw new TimeoutException();
        }
    }

    public static void AGamesOwnTransportCarriesAnEncryptedGame()
    {
        var near = new Pipe();
        var far = new Pipe { Other = near };
        near.Other = far;
        using (var match = new Match(null, far.Open().EncryptServer()))
        {
            FootholdClient client = match.Add(new FootholdClient(near.Open().EncryptClient()));
            match.Controls = _ => new CharacterInput { X = 100 };
            match.Play(3);
            Near(client.ConfirmedPosition.Value.x, 5.75);
            near.Broken = true;
            Expect(Throws<FootholdException>(() => match.Play(1), "flush").InnerException is TimeoutException);
            near.Broken = false;
            Throws<InvalidOperationException>(() => near.Open(), "in use");
        }
        near.Open().Dispose();
    }
}
