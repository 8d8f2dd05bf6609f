using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Foothold;
using static Harness;

static class LocalTests
{
    static readonly CharacterInput Nothing = new CharacterInput(), Jump = new CharacterInput { Jump = true };
    static readonly CharacterInput Left = new CharacterInput { Move = new Vec2(-1, 0) };
    static readonly CharacterInput Right = new CharacterInput { Move = new Vec2(1, 0) };

    static PlatformerController Make(Abilities abilities = null)
    {
        using (FootholdWorld world = MakeWorld()) return new PlatformerController(world, abilities);
    }

    static void Run(PlatformerController hero, CharacterInput input, int ticks)
    {
        for (int i = 0; i < ticks; i++) hero.Step(input);
    }

    public static void AWorldListsWhatItHasAndABadOneSaysWhere()
    {
        using (FootholdWorld world = MakeWorld())
        {
            Equal(world.GetShape(2).Geometry, ShapeGeometry.Polygon);
            Equal(world.GetShape(Door).Points[1].y, 9f);
            Equal(world.GetShape(3), null);
            Marker pad = world.MarkerTouching(world.BodyAt(new FixedVec(-3 * Fixed.Metre, 0)), "pad");
            Equal(pad.GetProperty("sound"), "böing");
            Equal(pad.GetProperty("colour"), null);
            Throws<FootholdException>(() => new PlatformerController(world, new Vec2(6.5f, 4)), "does not fit");
        }
        Equal(Throws<FootholdException>(() => FootholdWorld.Load("nö.json"), "nö.json").Code, ErrorCode.Argument);
        Throws<FootholdException>(() => FootholdWorld.Parse(Level, "[run]\nspeed = -1"), "run.speed");
    }

    public static void TheGroundIsReportedFromALedgeToASlope()
    {
        using (PlatformerController hero = Make())
        {
            Expect(hero.IsGrounded && !hero.IsNearEdge);
            Equal(hero.CurrentSurface.Name, "grass");
            bool sawEdge = false;
            for (int i = 0; i < 200 && hero.IsGrounded; i++)
            {
                sawEdge |= hero.IsNearEdge;
                hero.Step(Left);
            }
            Expect(sawEdge && hero.CanCoyoteJump && hero.CurrentSurface == null && hero.Facing == Side.Left);
            Near(hero.Velocity.x, -7);

            Expect(hero.Teleport(new Vec2(12, 2)));
            Run(hero, Nothing, 30);
            Equal(hero.CurrentSurface.Name, "ice");
            Near(hero.GroundNormal.x, -0.6);
            Near(hero.SlopeAngle, 36.87);
        }
    }

    public static void ALandingIsRaisedOnceWhereItWasForeseen()
    {
        using (PlatformerController hero = Make())
        {
            var landings = new List<CharacterEvent>();
            hero.Landed += landings.Add;
            hero.Launch(new Vec2(0, 10));
            Landing foreseen;
            Expect(hero.Probes.PredictFall(hero.State, Nothing, out foreseen));
            Run(hero, Nothing, 90);
            Equal(landings.Single().Tick, foreseen.Tick);
            Equal(landings[0].Surface.Name, "grass");
            Near(landings[0].Speed, 10, 0.7);
        }
    }

    public static void ShortFramesGlideAndLoseNoPress()
    {
        using (PlatformerController hero = Make())
        {
            int jumps = 0;
            hero.Jumped += _ => jumps++;
            hero.Update(Jump, 0.001f);
            Equal(hero.Tick, -1L);
            for (int i = 0; i < 500; i++) hero.Update(Right, 0.001f);
            Equal(jumps, 1);
            Equal(hero.Tick, 29L);
            for (int i = 0; i < 50; i++)
            {
                float before = hero.Position.x;
                hero.Update(Right, 0.001f);
                Near(hero.Position.x - before, 0.007, 0.0005);
            }
        }
    }

    public static void ARestoredCharacterReplaysTheSameThroughADoor()
    {
        using (PlatformerController hero = Make())
        {
            RayHit hit;
            Expect(hero.Probes.Raycast(new Vec2(0, 1), new Vec2(9, 1), out hit) && hit.Shape == Door);
            hero.SwitchShape(Door, false);
            Expect(hero.SetProfile(1) && !hero.SetProfile(2));
            CharacterState saved = hero.State;
            Run(hero, Right, 45);
            Expect(hero.Position.x > 8, "to be beyond the door");
            ulong hash = hero.State.Hash();
            hero.Restore(saved, -1);
            Expect(hero.State.Hash() != hash);
            Run(hero, Right, 45);
            Equal(hero.State.Hash(), hash);
            Throws<FootholdException>(() => hero.Restore(new CharacterState(), 0), "state");
        }
    }

    public static void AbilitiesRunAfterTheCollectorHasHadItsTurn()
    {
        using (PlatformerController hero = Make(new Acrobat()))
        {
            GC.Collect();
            var codes = new List<int>();
            hero.Happened += happened => { if (happened.Type == CharacterEventType.Game) codes.Add(happened.Code); };
            for (int press = 0; press < 3; press++)
            {
                Run(hero, Jump, 15);
                hero.Step(Nothing);
            }
            Equal(hero.State.Game[0], 0);
            hero.Teleport(new Vec2(-3.5f, 0));
            hero.Step(Nothing);
            Near(hero.Velocity.y, 20);
            Expect(codes.SequenceEqual(new[] { Acrobat.Flap, Acrobat.Boing }));
        }
    }

    sealed class Scripted : Abilities
    {
        public Action<AbilityTick> Script;

        public override string Version => "1";
        public override void BeforeMove(AbilityTick tick) => Script(tick);
    }

    public static void AnAbilitysExceptionComesOutOfTheStepAndHarmsNothing()
    {
        var abilities = new Scripted { Script = tick => tick.Game[32] = 1 };
        using (PlatformerController hero = Make(abilities))
        {
            FootholdException error = Throws<FootholdException>(() => hero.Step(Jump), "before_move");
            Expect(error.Code == ErrorCode.Callback && error.InnerException is ArgumentOutOfRangeException);
            abilities.Script = _ => hero.Dispose();
            error = Throws<FootholdException>(() => hero.Step(Jump));
            Equal(((FootholdException)error.InnerException).Code, ErrorCode.Busy);

            var kept = new AbilityTick();
            abilities.Script = tick => kept = tick;
            hero.Step(Jump);
            Expect(hero.Tick == 0 && hero.Mode == MoveMode.Jump);
            Equal(Throws<FootholdException>(() => kept.Jump()).Code, ErrorCode.Handle);
        }
    }

    public static void WrongValuesAndDisposedObjectsThrow()
    {
        PlatformerController hero = Make();
        Throws<FootholdException>(() => hero.Teleport(new Vec2(float.NaN, 0)), "finite");
        Throws<FootholdException>(() => hero.Step(new CharacterInput { X = 101 }), "input.x");
        Throws<ArgumentOutOfRangeException>(() => hero.Update(Nothing, float.NaN));
        hero.Jumped += _ => hero.Dispose();
        hero.Update(Jump, 0.2f);
        hero.Dispose();
        Throws<ObjectDisposedException>(() => hero.Step(Nothing));
    }

    public static void AFrameMakesNoGarbage()
    {
        Expect(BytesAllocatedBy(() => GC.KeepAlive(new object())) > 0, "the counter to see one object");
        using (PlatformerController hero = Make(new Acrobat()))
        using (var gizmos = new CharacterGizmos())
        {
            int landings = 0, lines = 0;
            hero.Landed += landing => landings += landing.Surface == hero.CurrentSurface ? 1 : 0;
            Action frames = () =>
            {
                for (int frame = 0; frame < 2000; frame++)
                {
                    var stick = new Vec2(frame / 150 % 2 - 0.5f, 0);
                    var input = new CharacterInput { Move = stick, Jump = frame % 50 < 40 };
                    hero.Update(input, 0.007f);
                    foreach (Gizmo gizmo in gizmos.Update(hero.Probes, hero, input)) lines += gizmo.IsBox ? 0 : 1;
                }
            };
            frames();
            landings = lines = 0;
            Equal(BytesAllocatedBy(frames), 0L);
            Expect(landings > 3 && lines > 4000, "landings and gizmos");
        }
    }

    public static void EveryCallbackSuitsAheadOfTimeCompilation()
    {
        const BindingFlags statics = BindingFlags.Static | BindingFlags.NonPublic;
        Delegate[] callbacks = typeof(Abilities).Assembly.GetTypes().SelectMany(type => type.GetFields(statics))
            .Where(field => field.IsInitOnly && field.FieldType.IsDefined(typeof(UnmanagedFunctionPointerAttribute)))
            .Select(field => (Delegate)field.GetValue(null)).ToArray();
        Equal(callbacks.Length, 30);
        foreach (Delegate callback in callbacks)
        {
            CustomAttributeData mark = callback.Method.CustomAttributes.Single();
            Expect(callback.Method.IsStatic && mark.AttributeType.Name == "MonoPInvokeCallbackAttribute");
            Equal(mark.ConstructorArguments[0].Value, (object)callback.GetType());
        }
    }
}
