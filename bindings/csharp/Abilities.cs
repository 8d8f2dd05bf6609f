using System;
using System.Runtime.InteropServices;
using AOT;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>
    /// A game's own movement, which runs inside every character's tick, on the server and in every client.
    /// It must be pure: it reads nothing but its tick and constants, keeps nothing outside the game state, and
    /// computes in integers. It is run again for ticks that are predicted anew, and on several threads at once.
    /// It runs while the character is frozen too, with a neutral input.
    /// </summary>
    public abstract class Abilities
    {
        /// <summary>At most 64 bytes. A server refuses a client whose version differs.</summary>
        public abstract string Version { get; }

        public virtual void BeforeMove(AbilityTick tick) { }
        public virtual void AfterMove(AbilityTick tick) { }

        static readonly NativeAbilities.BeforeMoveCallback Before = OnBefore, After = OnAfter;

        // Null unless there is one, since a room that has a room tick also keeps and sends its data.
        internal virtual IntPtr RoomTickPointer => IntPtr.Zero;

        internal static unsafe NativeAbilities ToNative(Abilities abilities, Owned owner, Strings strings)
        {
            var native = new NativeAbilities { Size = sizeof(NativeAbilities) };
            if (abilities == null) return native;
            native.Version = strings.Add(abilities.Version);
            native.User = owner.Keep(abilities);
            native.BeforeMove = Marshal.GetFunctionPointerForDelegate(Before);
            native.AfterMove = Marshal.GetFunctionPointerForDelegate(After);
            native.RoomTick = abilities.RoomTickPointer;
            return native;
        }

        [MonoPInvokeCallback(typeof(NativeAbilities.BeforeMoveCallback))]
        static int OnBefore(IntPtr user, IntPtr ability)
        {
            try { Calls.Target<Abilities>(user).BeforeMove(new AbilityTick(ability)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeAbilities.BeforeMoveCallback))]
        static int OnAfter(IntPtr user, IntPtr ability)
        {
            try { Calls.Target<Abilities>(user).AfterMove(new AbilityTick(ability)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }
    }

    /// <summary>One character during one tick, in <see cref="Fixed"/> units. After the call, it only throws.</summary>
    public unsafe struct AbilityTick
    {
        readonly IntPtr handle;

        internal AbilityTick(IntPtr handle) { this.handle = handle; }

        public long Tick => Info().Tick;
        public int TickRate => Info().TickRate;
        public bool PressedJump => Info().PressedJump != 0;
        /// <summary>The state's FrozenUntil holds it during this tick.</summary>
        public bool IsFrozen => Info().Frozen != 0;
        /// <summary>Its own, of <see cref="Fixed.One"/>, which multiplies a zone's.</summary>
        public int GravityScale => Info().GravityScale;
        /// <summary>To read and change: <c>tick.Game[0] += 1</c>.</summary>
        public ref GameState Game => ref *Info().Game;

        /// <summary>Set it in BeforeMove, and the controller gets the new one.</summary>
        public CharacterInput Input
        {
            get
            {
                var input = new CharacterInput { size = sizeof(CharacterInput) };
                Calls.Check(Native.foothold_ability_input(handle, &input));
                return input;
            }
            set
            {
                value.size = sizeof(CharacterInput);
                Calls.Check(Native.foothold_ability_set_input(handle, &value));
            }
        }

        public CharacterState State
        {
            get
            {
                CharacterState state = CharacterState.Blank;
                Calls.Check(Native.foothold_ability_state(handle, &state));
                return state;
            }
        }

        /// <summary>As the character stands now.</summary>
        public GroundReport Ground
        {
            get
            {
                GroundReport ground = GroundReport.Blank;
                Calls.Check(Native.foothold_ability_ground(handle, &ground));
                return ground;
            }
        }

        /// <summary>Whether the game's button (0 to 15) is held now, and was not on the tick before.</summary>
        public bool Pressed(int button) => button >= 0 && button < 16 && (Info().Pressed >> button & 1) != 0;

        /// <summary>This tick's events so far, from 0.</summary>
        public bool TryGetEvent(int index, out CharacterEvent happened)
        {
            var native = new NativeEvent { Size = sizeof(NativeEvent) };
            bool found = Calls.Check(Native.foothold_ability_event(handle, index, &native));
            happened = new CharacterEvent(native, TickRate, null);
            return found;
        }

        /// <summary>The speed that covers a distance in a second.</summary>
        public int PerSecond(int distance)
        {
            int speed;
            Calls.Check(Native.foothold_ability_per_second(handle, distance, &speed));
            return speed;
        }

        public bool IsTouching(string marker) => Touching(marker) >= 0;

        /// <summary>The id of the first marker of this name that the body touches, or -1.</summary>
        public int Touching(string marker)
        {
            int id;
            Calls.Check(Native.foothold_ability_touching(handle, marker, &id));
            return id;
        }

        // In a room with contact, these give it as it was when the tick began. Elsewhere it is empty.
        /// <summary>This character's own.</summary>
        public ulong Id => Info().Id;

        /// <summary>Players and AI, this one too, from index 0.</summary>
        public bool TryGetCharacter(int index, out RoomCharacter character)
        {
            var native = new NativeCharacter { Size = sizeof(NativeCharacter) };
            RoomCharacter view = RoomCharacter.Blank;
            bool found = Calls.Check(
                Native.foothold_ability_character(handle, index, &native, &view.State, &view.Ground, &view.Input));
            character = view.With(native);
            return found;
        }

        public bool TryGetCrate(int index, out Crate crate)
        {
            Crate native = Crate.Blank;
            bool found = Calls.Check(Native.foothold_ability_crate(handle, index, &native));
            crate = native;
            return found;
        }

        /// <summary>An element of <see cref="RoomTick.Data"/>.</summary>
        public int GetRoomData(int index)
        {
            RoomData* data;
            Calls.Check(Native.foothold_ability_room_data(handle, &data));
            return (*data)[index];
        }

        /// <summary>The first solid between two points.</summary>
        public bool Raycast(FixedVec from, FixedVec to, out RayHit hit)
        {
            var found = new RayHit { size = sizeof(RayHit) };
            bool hits = Calls.Check(Native.foothold_ability_cast_ray(handle, from, to, &found));
            hit = found;
            return hits;
        }

        /// <summary>Whether the body would be clear of solids with its feet there.</summary>
        public bool Fits(FixedVec feet) => Calls.Check(Native.foothold_ability_fits(handle, feet));

        /// <summary>An ordinary jump, with its event and variable height, from wherever the character is.</summary>
        public void Jump() => Calls.Check(Native.foothold_ability_jump(handle));
        /// <summary>Throws the character into the air.</summary>
        public void Launch(FixedVec velocity) => Calls.Check(Native.foothold_ability_launch(handle, velocity));
        /// <summary>A character on the ground stays there unless the velocity is upward.</summary>
        public void SetVelocity(FixedVec velocity) =>
            Calls.Check(Native.foothold_ability_set_velocity(handle, velocity));
        /// <summary>
        /// It arrives at rest, with its jump ended and its dash and stamina refilled. False, with nothing changed,
        /// when the body does not fit, as for the next two.
        /// </summary>
        public bool Teleport(FixedVec feet) => Calls.Check(Native.foothold_ability_teleport(handle, feet));
        public bool SetSpawn(FixedVec feet) => Calls.Check(Native.foothold_ability_set_spawn(handle, feet));
        public bool SetProfile(int profile) => Calls.Check(Native.foothold_ability_set_profile(handle, profile));
        public void Respawn() => Calls.Check(Native.foothold_ability_respawn(handle));

        // These four leave its speed, jumps, dashes, stamina and footsteps as they are.
        /// <summary>
        /// Moves it as far as solids allow, by at most 15 m each way, and gives how far that was. On the ground it
        /// follows slopes and steps, unless the offset is upward. A hazard on the way counts.
        /// </summary>
        public FixedVec MoveBy(FixedVec offset)
        {
            FixedVec moved;
            Calls.Check(Native.foothold_ability_move_by(handle, offset, &moved));
            return moved;
        }

        /// <summary>
        /// Puts it there, whatever lies between. It is drawn without a streak. False when the body does not fit.
        /// </summary>
        public bool WarpBy(FixedVec offset) => Calls.Check(Native.foothold_ability_warp_by(handle, offset));
        /// <summary>Adds a velocity to this tick's move, as a zone's wind does. In AfterMove it does nothing.</summary>
        public void AddWind(FixedVec wind) => Calls.Check(Native.foothold_ability_add_wind(handle, wind));
        /// <summary>It lasts until it is set again. Under a negative one the character is upside down.</summary>
        public void SetGravityScale(int scale) => Calls.Check(Native.foothold_ability_set_gravity_scale(handle, scale));

        /// <summary>An event for the server and all who see the character. The code is 0 to 65,535.</summary>
        public void Emit(int code, int value = 0) => Calls.Check(Native.foothold_ability_emit(handle, code, value));

        NativeAbilityInfo Info()
        {
            var info = new NativeAbilityInfo { Size = sizeof(NativeAbilityInfo) };
            Calls.Check(Native.foothold_ability_get_info(handle, &info));
            return info;
        }
    }
}
