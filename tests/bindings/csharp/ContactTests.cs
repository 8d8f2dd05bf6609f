using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Foothold;
using static Harness;

/// <summary>Rooms with contact: crates, shots, triggers and a game's room tick.</summary>
static class ContactTests
{
    /// <summary>A crate at 3 m, a plate at 6 m that opens a door and raises a lift, a shuttle and a wall.</summary>
    const string Yard = @"{""spawns"": [[0, 0], [-2, 0]],
        ""shapes"": [{""kind"": ""solid"", ""box"": [-20, -1, 20, 0]},
            {""kind"": ""solid"", ""box"": [12, 0, 13, 4], ""off_while"": ""plate""},
            {""kind"": ""solid"", ""box"": [15, 2, 17, 3],
                ""path"": {""offsets"": [[0, 0], [0, 3]], ""speed"": 6, ""while"": ""plate""}},
            {""kind"": ""solid"", ""box"": [-18, 9, -16, 10],
                ""path"": {""offsets"": [[0, 0], [30, 0]], ""speed"": 1}},
            {""kind"": ""solid"", ""box"": [-6, 0, -5, 4]}],
        ""markers"": [{""name"": ""plate"", ""box"": [6, 0, 11, 0.5]}],
        ""objects"": [{""kind"": ""crate"", ""box"": [3, 0, 4.5, 1]}]}";
    const int Lift = 2, Shuttle = 3, Wall = 4;
    // Places in the room's data.
    const int Cue = 0, Hits = 1, Pressed = 2, LastRoll = RoomData.Length - 1;
    const int Arrow = 3, Score = 9;

    static FootholdWorld MakeYard() => FootholdWorld.Parse(Yard, "[contact]\nenabled = true");
    static FixedVec Metres(double x, double y) => new FixedVec((int)(x * Fixed.Metre), (int)(y * Fixed.Metre));

    /// <summary>Button 0 shoots to the left. Each character notes what it can see of the room.</summary>
    sealed class Archery : ContactAbilities
    {
        public readonly List<Action<RoomTick>> Scripts = new List<Action<RoomTick>>();

        public override string Version => "1";

        public override void BeforeMove(AbilityTick tick)
        {
            RoomCharacter other;
            for (int i = 0; tick.TryGetCharacter(i, out other); i++)
                if (other.Id != tick.Id) tick.Game[0] = other.State.Position.X;
            Crate crate;
            if (tick.TryGetCrate(0, out crate)) tick.Game[1] = crate.Extent.X;
            tick.Game[2] = tick.GetRoomData(Hits);
        }

        public override void OnRoomTick(RoomTick room)
        {
            RoomCharacter archer;
            for (int i = 0; room.TryGetCharacter(i, out archer); i++)
            {
                if ((archer.Pressed & 1) == 0) continue;
                var from = new FixedVec(archer.Body.Min.X, Fixed.Metre / 2);
                var velocity = new FixedVec(room.PerSecond(-3 * Fixed.Metre), 0);
                room.AddProjectile(new Projectile { Position = from, Velocity = velocity, Code = Arrow }, archer.Id);
            }
            Projectile spent;
            ProjectileHit hit;
            for (int i = 0; room.TryGetHit(i, out spent, out hit); i++)
            {
                if (hit.Character == null || hit.Crate != null) continue;
                room.Data[Hits] += 1;
                room.Data[LastRoll] = room.Random(1, 6);
                room.Emit(Score, room.Data[LastRoll], spent.Position);
            }
            room.Data[Pressed] = room.IsPressed("plate") ? 1 : 0;
            int cue = room.Data[Cue];
            room.Data[Cue] = 0;
            if (cue != 0) Scripts[cue - 1](room);
        }
    }

    sealed class Umpire : GameRules
    {
        public int NextCue, Scores, CountedHits, FlyingTicks;
        public Crate FirstCrate;

        public override void OnEvent(ulong character, CharacterEvent happened) =>
            Scores += character == FootholdLibrary.NoPlayer && happened.Code == Score ? 1 : 0;

        public override void OnTick()
        {
            Projectile arrow;
            if (Room.TryGetProjectile(0, out arrow) && arrow.Owner == 1) FlyingTicks++;
            Room.TryGetCrate(0, out FirstCrate);
            CountedHits = Room.GetRoomData(Hits);
            if (NextCue != 0 && Room.SetRoomData(Cue, NextCue)) NextCue = 0;
        }
    }

    /// <summary>Two players, of whom only the first is steered.</summary>
    sealed class Game : IDisposable
    {
        public readonly Archery Abilities = new Archery();
        public readonly Umpire Rules = new Umpire();
        public readonly Match Match;
        public readonly FootholdClient First, Second;
        public CharacterInput Held;
        public string Failure;

        public Game(Recorder recorder = null)
        {
            Match = new Match(new ServerOptions { Abilities = Abilities, MakeRules = () => Rules, Recorder = recorder },
                null, MakeYard());
            Match.Server.Notice += notice => Failure = notice.Kind == NoticeKind.RoomFailed ? notice.Detail : Failure;
            Match.Controls = _ => Held;
            First = Match.Add(new ClientOptions { Abilities = Abilities });
            Match.Play(1);
            Second = Match.Add(new ClientOptions { Abilities = Abilities, InputDelay = 0 });
            Match.Idle = Second;
            Match.Play(1);
        }

        public void Hold(CharacterInput input, double seconds)
        {
            Held = input;
            Match.Play(seconds);
            Held = new CharacterInput();
        }

        /// <summary>Runs the script in one room tick, which the rules cue through the room's data.</summary>
        public void Do(Action<RoomTick> script)
        {
            Abilities.Scripts.Add(script);
            Rules.NextCue = Abilities.Scripts.Count;
            Match.Play(0.5);
            Expect(Failure == null && Rules.NextCue == 0, $"the script to be done: {Failure}");
        }

        public void Dispose() => Match.Dispose();
    }

    public static void AShovedCrateWorksAPlateAndTheRecordingPlaysAgain()
    {
        string folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
        using (var recorder = new Recorder(folder))
        using (var game = new Game(recorder))
        {
            FootholdWorld world = game.Second.World;
            Expect(world.HasContact && world.ObjectCount == 1 && world.GetObject(1) == null, "one object");
            Near(world.GetObject(0).Value.Max.x, 4.5);
            game.Hold(new CharacterInput { X = 100 }, 1.8);
            game.Match.Play(1);

            Vec2 offset;
            Expect(!game.Second.IsShapeOn(Door, out offset) && game.Second.IsShapeOn(Lift, out offset), "an open door");
            Near(offset.y, 3);
            ObjectView crate = game.Second.Objects.Single();
            Expect(crate.Kind == ObjectKind.Crate && crate.Owner == null && crate.Extent.x == 1.5f, "the crate");
            Near(crate.Position.x, game.Rules.FirstCrate.Position.ToVec2().x);
            Equal(game.First.GetRoomData(Pressed), 1);
            Equal(game.First.Stats.InputDelay, 2.0);
            Equal(game.Second.Stats.InputDelay, 0.0);
            Equal(game.First.Stats.Desyncs + game.Second.Stats.Desyncs, 0L);
            game.Hold(new CharacterInput { Buttons = 1 }, 0.3);
        }
        using (var replay = new Replay(Directory.GetFiles(folder).Single(), new Archery()))
        {
            Expect(replay.Verify() == null && !replay.IsOn(Door), "no divergence");
            Near(replay.ShapeOffset(Lift).y, 3);
            Crate crate;
            Projectile arrow;
            Expect(replay.TryGetCrate(0, out crate) && crate.Position.X > 6 * Fixed.Metre, "the shoved crate");
            Expect(replay.TryGetProjectile(0, out arrow) && arrow.Code == Arrow, "the arrow");
            Equal(replay.GetRoomData(Pressed), 1);
        }
        Directory.Delete(folder, true);
    }

    public static void AShotIsPredictedAndItsHitIsConfirmed()
    {
        using (var game = new Game())
        {
            var hits = new List<CharacterEvent>();
            var scores = new List<CharacterEvent>();
            game.First.Self.Confirmed += each => { if (each.Type == CharacterEventType.Hit) hits.Add(each); };
            game.First.RoomEventHappened += scores.Add;
            game.First.RoomEventConfirmed += scores.Add;
            game.Hold(new CharacterInput { Buttons = 1 }, 0.2);
            ObjectView arrow = game.First.Objects.Single(each => each.Kind == ObjectKind.Projectile);
            Expect(arrow.Owner == 1 && arrow.Code == Arrow, "the first player's arrow");
            Near(arrow.Velocity.x, -3);
            game.Match.Play(1.5);

            Expect(hits.Single().Other == 2 && hits[0].Object == arrow.Id, "the arrow to hit the second player");
            Expect(scores.Count == 2 && scores[1].Value == game.Second.GetRoomData(LastRoll), "the same roll");
            Near(scores[1].Position.ToVec2().x, -1.75);
            Umpire rules = game.Rules;
            Expect(rules.Scores == 1 && rules.CountedHits == 1 && rules.FlyingTicks > 20, "the rules to see");
            GameState seen = game.First.Self.State.Game;
            Expect(seen[0] == -2 * Fixed.Metre && seen[1] == Metres(1.5, 0).X && seen[2] == 1, "the ability to see");
            Throws<ArgumentOutOfRangeException>(() => game.First.GetRoomData(RoomData.Length));
        }
    }

    public static void ARoomTickCommandsCharacters()
    {
        using (var game = new Game())
        {
            OnlinePlayer self = game.First.Self;
            Expect(self.Ground.OnCharacter == null && self.Ground.OnObject == null, "the floor");
            game.Do(room => room.Teleport(1, Metres(-2, 1.5)));
            Equal(self.Ground.OnCharacter, 2UL);
            game.Do(room => room.Teleport(1, Metres(4, 1.5)));
            Equal(self.Ground.OnObject, 0UL);
            RoomTick kept = default(RoomTick);
            game.Do(room =>
            {
                CharacterEvent happened;
                Expect(room.SetGameState(1, new GameState { [31] = -5 }) && room.SetSpawn(1, Metres(-10, 0)));
                Expect(room.Respawn(1) && !room.Respawn(99) && room.TryGetEvent(1, 0, out happened));
                kept = room;
            });
            game.Do(room => room.Launch(1, new FixedVec(0, Fixed.MetrePerTick / 2)));
            game.Do(room => room.Freeze(1, room.Tick + 600));
            game.Match.Play(1);
            Near(self.Position.x, -10);
            Expect(self.Position.y > 1 && self.State.Game[31] == -5, "it to hang in the air");
            Equal(Throws<FootholdException>(() => kept.Respawn(1)).Code, ErrorCode.Handle);
        }
    }

    public static void ARoomTickMakesObjectsAndWorksTheLevel()
    {
        using (var game = new Game())
        {
            game.Do(room =>
            {
                Crate crate;
                Projectile shot;
                RayHit hit;
                ulong? id = room.AddCrate(new Crate { Position = Metres(-10, 0), Code = -8, Pushers = 2 });
                Expect(room.TryGetCrate(1, out crate) && crate.Id == id && !crate.IsWaiting && room.Remove(0));
                Expect(room.AddCrate(new Crate { Position = Metres(-5.5, 1) }) == null);
                id = room.AddProjectile(new Projectile { Position = Metres(0, 6), Ticks = 2 }, null);
                Expect(room.TryGetProjectile(0, out shot) && shot.Id == id && shot.Owner == null);
                Expect(room.Raycast(Metres(0, 3), Metres(-9, 3), out hit) && room.SwitchShape(hit.Shape, false));
                Expect(room.RunPath(Shuttle, false));
            });
            Expect(game.First.Objects.Single().Code == -8 && game.First.Objects[0].Pushers == 2, "the new crate alone");
            Vec2 stopped, later;
            Expect(!game.First.IsShapeOn(Wall, out stopped) && game.First.IsShapeOn(Shuttle, out stopped), "no wall");
            game.Match.Play(1);
            game.First.IsShapeOn(Shuttle, out later);
            Near(later.x, stopped.x);
        }
    }

    sealed class Failing : ContactAbilities
    {
        public override string Version => "1";

        public override void OnRoomTick(RoomTick room)
        {
            if (++room.Data[Hits] == 30) throw new InvalidOperationException("out of arrows");
        }
    }

    public static void AnExceptionFromARoomTickEndsItsRoom()
    {
        using (var match = new Match(new ServerOptions { Abilities = new Failing() }, null, MakeYard()))
        {
            string failure = "";
            match.Server.Notice += notice => failure += notice.Detail;
            FootholdClient client = match.Add(new ClientOptions { Abilities = new Archery() });
            match.Play(1);
            Expect(failure.Contains("InvalidOperationException: out of arrows"), failure);
            Equal(client.Reason, Reason.RoomFailed);
        }
    }

    public static void AFrameWithShotsMakesNoGarbage()
    {
        using (var game = new Game())
        {
            int scores = 0, drawn = 0;
            game.First.RoomEventConfirmed += _ => scores++;
            Action frames = () =>
            {
                for (int frame = 0; frame < 600; frame++)
                {
                    game.Hold(new CharacterInput { Buttons = frame / 30 % 2 }, 0.005);
                    foreach (ObjectView each in game.First.Objects) drawn += each.Owner == 1 ? 1 : 0;
                    game.First.GetRoomData(Hits);
                }
            };
            frames();
            scores = drawn = 0;
            Equal(BytesAllocatedBy(frames), 0L);
            Expect(scores > 5 && drawn > 500, "shots and hits");
        }
    }
}
