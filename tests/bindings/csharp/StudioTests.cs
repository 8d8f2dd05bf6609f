using System;
using System.IO;
using Foothold;
using static Harness;

/// <summary>What a studio needs around its game: tokens, recordings, and finding things in a level.</summary>
static class StudioTests
{
    const string KeyFile = "tests/bindings/test_keys";

    public static void MarkersAreFoundByNameAndShapesByPlace()
    {
        using (FootholdWorld world = MakeWorld())
        {
            Equal(world.MarkersNamed("pad").Length, 1);
            Equal(world.MarkersNamed("goal").Length, 0);
            Equal(string.Join(",", world.ShapesWithin(FixedArea.FromMetres(new Vec2(5, 0), new Vec2(15, 9)))), "1,2");
        }
    }

    public static void AMatchWithAnIssuedTokenIsRecordedAndPlaysAgain()
    {
        string folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
        using (var key = new TokenKey(KeyFile))
        using (var recorder = new Recorder(folder))
        using (var network = new MemoryNetwork())
        using (FootholdWorld world = MakeWorld())
        using (var server = new FootholdServer(world, network.Listen().EncryptServer(KeyFile),
            new ServerOptions { Recorder = recorder }))
        using (var client = new FootholdClient(
            network.Connect().EncryptClient(key.Issue(77, TimeSpan.FromMinutes(1), "cave"))))
        {
            for (int frame = 0; frame < 200; frame++)
            {
                server.Update(TimeSpan.FromMilliseconds(frame * 10));
                client.Update(new CharacterInput { X = 20 }, TimeSpan.FromMilliseconds(frame * 10));
            }
            Equal(recorder.Stats.Stopped, 0L);
        }
        using (var replay = new Replay(Directory.GetFiles(folder)[0]))
        {
            Equal(replay.Room, "cave");
            Expect(replay.Verify() == null && !replay.Step() && replay.Tick == replay.LastTick, "no divergence");
            ulong id;
            CharacterState state;
            GroundReport ground;
            Expect(replay.TryGetCharacter(0, out id, out state, out ground) && ground.IsGrounded && replay.IsOn(Door));
            Equal(id, 77UL);
            Expect(state.Position.X > Fixed.Metre, "the player to have run");
        }
        Directory.Delete(folder, true);
    }
}
