using Foothold;
using static Harness;

static class TerrainTests
{
    /// <summary>A floor under a ceiling, a wall at -3 m, a pool at 10 m, a zone at 20 m, and a belt.</summary>
    static FootholdWorld MakeCavern() => FootholdWorld.Parse(@"{""spawns"": [[0, 0]], ""shapes"": [
        {""kind"": ""solid"", ""box"": [-10, -1, 40, 0]},
        {""kind"": ""solid"", ""box"": [-10, 6, 40, 7]},
        {""kind"": ""solid"", ""box"": [-4, 0, -3, 6]},
        {""kind"": ""water"", ""box"": [8, 0, 12, 4]},
        {""kind"": ""zone"", ""box"": [18, 0, 24, 6], ""gravity"": -1, ""wind"": [0, 0.5]},
        {""kind"": ""solid"", ""box"": [0, 9, 2, 10], ""surface"": ""belt"", ""path"":
            {""offsets"": [[0, 0], [2, 0], [2, 2]], ""speed"": 1, ""loop"": true, ""wait"": 0.5, ""phase"": 0.25}}]}",
        "[crouch]\nenabled = true\n[surfaces.belt]\nbelt = -2.5");

    static readonly CharacterInput Nothing = new CharacterInput();
    static readonly CharacterInput Right = new CharacterInput { X = 100 }, Up = new CharacterInput { Y = 100 };

    /// <summary>Its world has been disposed, which a game may do.</summary>
    static PlatformerController StartAt(float x, Abilities abilities = null)
    {
        using (FootholdWorld world = MakeCavern()) return new PlatformerController(world, new Vec2(x, 0), abilities);
    }

    static void Run(PlatformerController hero, CharacterInput input, int ticks)
    {
        for (int i = 0; i < ticks; i++) hero.Step(input);
    }

    public static void ShapesAndSurfacesSayWhatTheyDo()
    {
        using (FootholdWorld world = MakeCavern())
        {
            LevelShape pool = world.GetShape(3), zone = world.GetShape(4), belt = world.GetShape(5);
            Expect(pool.Kind == ShapeKind.Water && pool.Gravity == null && !pool.Loops);
            Expect(zone.Kind == ShapeKind.Zone && zone.Gravity == -1 && zone.Wind.y == 0.5f);
            Expect(belt.Loops && belt.Wait == 0.5f && belt.Phase == 0.25f);
            Equal(world.GetSurface(world.SurfaceCount - 1).Belt, -2.5f);
        }
    }

    public static void APoolIsEnteredAndLeftOnce()
    {
        using (PlatformerController hero = StartAt(6))
        {
            string log = "";
            hero.Happened += each => log += each.Type.ToString().EndsWith("Water") ? each.Type + " " : "";
            Run(hero, Right, 45);
            Expect(hero.IsInWater && hero.Mode == MoveMode.Swim);
            Run(hero, Right, 60);
            Equal(log, "EnteredWater LeftWater ");
        }
    }

    public static void ACrouchUnderACeilingIsDrawnWithItsFeetThereAndCanBeRestored()
    {
        using (FootholdWorld world = MakeCavern())
        using (PlatformerController hero = StartAt(20))
        {
            Run(hero, Nothing, 90);
            Expect(hero.IsUpsideDown && hero.IsGrounded);
            for (int frame = 0; frame < 40; frame++)
            {
                hero.Update(frame / 10 % 2 == 1 ? Up : Nothing, 1 / 240f);
                FixedArea body = world.BodyOf(hero.State);
                Near(hero.Position.y + (body.Max - body.Min).ToVec2().y, 6);
            }
            CharacterState saved = hero.State;
            hero.Respawn();
            Run(hero, Nothing, 2);
            hero.Restore(saved, hero.Tick);
            Expect(hero.IsCrouched && hero.IsUpsideDown && hero.Mode == MoveMode.Crouch);
            Equal(hero.State.Hash(), saved.Hash());
        }
    }

    sealed class Primitives : Abilities
    {
        public override string Version => "1";

        public override void BeforeMove(AbilityTick tick)
        {
            tick.Game[0] = tick.IsFrozen ? 1 : 0;
            if (tick.Pressed(0)) tick.Game[1] = tick.MoveBy(new FixedVec(-5 * Fixed.Metre, 0)).X;
            if (tick.Pressed(1)) tick.Game[2] = tick.WarpBy(new FixedVec(-7 * Fixed.Metre / 2, 0)) ? 1 : -1;
            if (tick.Pressed(2)) tick.AddWind(new FixedVec(Fixed.MetrePerTick / 4, 0));
            if (tick.Pressed(3)) tick.SetGravityScale(-2 * tick.GravityScale);
        }
    }

    public static void AnAbilityMovesWarpsWithoutAStreakBlowsAndTurnsGravityOver()
    {
        using (PlatformerController hero = StartAt(0, new Primitives()))
        {
            hero.Step(new CharacterInput { Buttons = 2 });
            Equal(hero.State.Game[2], -1);
            hero.Step(new CharacterInput { Buttons = 1 });
            Equal(hero.State.Game[1], hero.State.Position.X);
            float atWall = hero.Position.x;
            Expect(atWall < -2.5 && atWall > -3);

            hero.Update(new CharacterInput { Buttons = 2 }, 1.5f / 60);
            Near(hero.Position.x, atWall - 3.5);
            hero.Step(new CharacterInput { Buttons = 4 });
            Near(hero.Position.x, atWall - 3.25);

            Run(hero, new CharacterInput { Buttons = 8 }, 60);
            Equal(hero.State.GravityScale, -2 * Fixed.One);
            Near(hero.GroundNormal.y, -1);
            CharacterState frozen = hero.State;
            frozen.FrozenUntil = hero.Tick + 5;
            hero.Restore(frozen, hero.Tick);
            hero.Step(Nothing);
            Equal(hero.State.Game[0], 1);
        }
    }
}
