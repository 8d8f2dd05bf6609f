using System;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>One character in a world, with no network. Use it from one thread at a time.</summary>
    public sealed unsafe class PlatformerController : Character, IDisposable
    {
        const double MaxCatchUpSeconds = 0.25;
        const int SwitchMemorySeconds = 60;

        readonly Owned owned = new Owned(nameof(PlatformerController), Native.foothold_controller_destroy);
        readonly Owned sharedWorld = new Owned(nameof(PlatformerController), Native.foothold_world_destroy);
        Vec2 previous;
        double owedTicks;
        CharacterInput unseen;

        /// <summary>At one of the level's spawn points, counted round and round.</summary>
        public PlatformerController(FootholdWorld world, Abilities abilities = null, int spawn = 0)
            : this(world, abilities, spawn, null) { }

        /// <summary>At a place in metres, or within 0.25 m of it. It throws if the body does not fit.</summary>
        public PlatformerController(FootholdWorld world, Vec2 feet, Abilities abilities = null)
            : this(world, abilities, 0, Calls.Position(feet)) { }

        PlatformerController(FootholdWorld world, Abilities abilities, int spawn, FixedVec? feet)
        {
            if (world == null) throw new ArgumentNullException(nameof(world));
            World = world;
            IntPtr level = world.Handle, made;
            using (var strings = new Strings())
            {
                NativeAbilities native = Abilities.ToNative(abilities, owned, strings);
                owned.Adopt(Native.foothold_controller_create(level, &native, &made), made);
            }
            CharacterState state = CharacterState.Blank;
            int result = feet.HasValue
                ? Native.foothold_controller_start(made, feet.Value, new FixedVec(), 0, &state)
                : Native.foothold_controller_spawn(made, spawn, 0, &state);
            if (result != Calls.Ok) owned.Dispose();
            if (!Calls.Check(result)) throw new FootholdException(ErrorCode.Argument, "The body does not fit there.");
            sharedWorld.Adopt(Native.foothold_world_share(level, &made), made);
            Restore(state, -1);
        }

        public FootholdWorld World { get; }
        public Probes Probes => new Probes(owned.Handle, Tick + 1);

        /// <summary>
        /// Call it once a frame, at any frame rate. It runs the ticks that are due, up to a quarter of a second's,
        /// and puts Position between the last two. A press always reaches a tick, however soon it is released.
        /// </summary>
        public void Update(CharacterInput input, float deltaTime)
        {
            if (!owned.IsAlive) throw new ObjectDisposedException(nameof(PlatformerController));
            if (!(deltaTime >= 0)) throw new ArgumentOutOfRangeException(nameof(deltaTime));
            owedTicks += Math.Min(deltaTime, MaxCatchUpSeconds) * World.TickRate;
            CharacterInput held = Latch(input);
            while (owedTicks >= 1 && owned.IsAlive)
            {
                owedTicks--;
                Step(held);
                held = input;
            }
            Vec2 next = State.Position.ToVec2();
            float share = (float)owedTicks;
            Position = new Vec2(previous.x + (next.x - previous.x) * share, previous.y + (next.y - previous.y) * share);
        }

        /// <summary>Runs exactly one tick, for a game with a fixed step of its own.</summary>
        public void Step(CharacterInput input)
        {
            CharacterState state = State;
            GroundReport ground = GroundReport.Blank;
            input.size = sizeof(CharacterInput);
            Calls.Check(Native.foothold_controller_step(owned.Handle, &state, &input, Tick + 1, &ground));
            previous = StartOfMove(ref state).ToVec2();
            Show(World, Tick + 1, ref state, ref ground);
            Position = state.Position.ToVec2();
            RaiseEvents();
        }

        /// <summary>To a place in metres, at rest. False when the body does not fit. So for the next two.</summary>
        public bool Teleport(Vec2 feet)
        {
            CharacterState state = State;
            FixedVec place = Calls.Position(feet);
            return Take(Native.foothold_controller_teleport(owned.Handle, &state, place, Tick + 1), &state);
        }

        public bool SetSpawn(Vec2 feet)
        {
            CharacterState state = State;
            FixedVec place = Calls.Position(feet);
            return Take(Native.foothold_controller_set_spawn(owned.Handle, &state, place, Tick + 1), &state);
        }

        public bool SetProfile(int profile)
        {
            CharacterState state = State;
            return Take(Native.foothold_controller_set_profile(owned.Handle, &state, profile, Tick + 1), &state);
        }

        /// <summary>Throws the character into the air, in metres a second.</summary>
        public void Launch(Vec2 velocity)
        {
            CharacterState state = State;
            FixedVec speeds = Calls.Velocity(velocity, World.TickRate);
            Take(Native.foothold_controller_launch(owned.Handle, &state, speeds), &state);
        }

        public void Respawn()
        {
            CharacterState state = State;
            Take(Native.foothold_controller_respawn(owned.Handle, &state, Tick + 1), &state);
        }

        /// <summary>Goes back to a saved State and Tick, or takes a State whose game part has been changed.</summary>
        public void Restore(CharacterState state, long tick)
        {
            GroundReport ground = GroundReport.Blank;
            Calls.Check(Native.foothold_controller_report(owned.Handle, &state, tick + 1, &ground));
            if (state.Position.X != State.Position.X || state.Position.Y != State.Position.Y)
                Position = previous = state.Position.ToVec2();
            Show(World, tick, ref state, ref ground);
        }

        /// <summary>A door or a crumbling floor, from the next tick on. Restore knows the last minute's.</summary>
        public void SwitchShape(int shape, bool on)
        {
            Calls.Check(Native.foothold_controller_switch_shape(owned.Handle, shape, on ? 1 : 0, Tick + 1));
            long oldest = Math.Max(0, Tick - SwitchMemorySeconds * World.TickRate);
            Calls.Check(Native.foothold_controller_forget_switches(owned.Handle, oldest));
        }

        public void Dispose()
        {
            owned.Dispose();
            sharedWorld.Dispose();
        }

        /// <summary>Adds the buttons of the frames that had no tick.</summary>
        CharacterInput Latch(CharacterInput input)
        {
            input.Jump |= unseen.Jump;
            input.Dash |= unseen.Dash;
            input.Buttons |= unseen.Buttons;
            unseen = owedTicks < 1 ? input : new CharacterInput();
            return input;
        }

        /// <summary>Upside down, crouching moves the lower edge at once, while the feet stay.</summary>
        FixedVec StartOfMove(ref CharacterState next)
        {
            CharacterState last = State;
            if (!next.IsUpsideDown || (next.IsCrouched == last.IsCrouched && next.Profile == last.Profile))
                return last.Position;
            return last.Position + new FixedVec(0, HeightOf(last) - HeightOf(next));
        }

        // The world may have been disposed, so the controller keeps a handle of its own.
        int HeightOf(CharacterState state)
        {
            FixedArea body;
            Calls.Check(Native.foothold_world_body_of(sharedWorld.Handle, &state, &body));
            return body.Max.Y - body.Min.Y;
        }

        bool Take(int result, CharacterState* state)
        {
            if (!Calls.Check(result)) return false;
            Restore(*state, Tick);
            return true;
        }

        void RaiseEvents()
        {
            var native = new NativeEvent { Size = sizeof(NativeEvent) };
            bool placed = false;
            for (int i = 0; owned.IsAlive; i++)
            {
                if (!Calls.Check(Native.foothold_controller_event(owned.Handle, i, &native))) return;
                var happened = new CharacterEvent(native, World.TickRate, World);
                placed |= happened.Type == CharacterEventType.Respawned ||
                    happened.Type == CharacterEventType.Teleported;
                if (placed) previous = State.Position.ToVec2();
                else if (happened.Type == CharacterEventType.Warped)
                {
                    Vec2 offset = happened.Position.ToVec2();
                    previous = new Vec2(previous.x + offset.x, previous.y + offset.y);
                }
                Raise(happened);
            }
        }
    }
}
