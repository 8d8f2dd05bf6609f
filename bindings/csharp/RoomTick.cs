using System;
using System.Runtime.InteropServices;
using AOT;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>Abilities for a room with contact, with code for the whole room. That must be pure too.</summary>
    public abstract class ContactAbilities : Abilities
    {
        /// <summary>Once a tick, after all the characters, on the server and in every client.</summary>
        public abstract void OnRoomTick(RoomTick room);

        static readonly NativeAbilities.RoomTickCallback Ticking = OnTick;

        internal override IntPtr RoomTickPointer => Marshal.GetFunctionPointerForDelegate(Ticking);

        [MonoPInvokeCallback(typeof(NativeAbilities.RoomTickCallback))]
        static int OnTick(IntPtr user, IntPtr room)
        {
            try { Calls.Target<ContactAbilities>(user).OnRoomTick(new RoomTick(room)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }
    }

    /// <summary>
    /// A whole room at the end of one tick, in <see cref="Fixed"/> units. After the call, it only throws. Each
    /// method does what the <c>foothold_room_tick</c> function of its name does. A list is read from index 0
    /// until it gives false, as does a call about something that is not there.
    /// </summary>
    public unsafe struct RoomTick
    {
        readonly IntPtr handle;

        internal RoomTick(IntPtr handle) { this.handle = handle; }

        public long Tick => Info().Tick;
        public int TickRate => Info().TickRate;
        /// <summary>To read and change: <c>room.Data[0] += 1</c>.</summary>
        public ref RoomData Data => ref *Info().Data;

        /// <summary>The speed that covers a distance in a second.</summary>
        public int PerSecond(int distance)
        {
            int speed;
            Calls.Check(Native.foothold_room_tick_per_second(handle, distance, &speed));
            return speed;
        }

        /// <summary>Players and AI, in the order of their slots.</summary>
        public bool TryGetCharacter(int index, out RoomCharacter character)
        {
            var native = new NativeCharacter { Size = sizeof(NativeCharacter) };
            RoomCharacter view = RoomCharacter.Blank;
            bool found = Calls.Check(
                Native.foothold_room_tick_character(handle, index, &native, &view.State, &view.Ground, &view.Input));
            character = view.With(native);
            return found;
        }

        /// <summary>That character's in this tick, so far.</summary>
        public bool TryGetEvent(ulong id, int index, out CharacterEvent happened)
        {
            var native = new NativeEvent { Size = sizeof(NativeEvent) };
            bool found = Calls.Check(Native.foothold_room_tick_event(handle, id, index, &native));
            happened = new CharacterEvent(native, TickRate, null);
            return found;
        }

        public bool TryGetCrate(int index, out Crate crate)
        {
            Crate native = Crate.Blank;
            bool found = Calls.Check(Native.foothold_room_tick_crate(handle, index, &native));
            crate = native;
            return found;
        }

        public bool TryGetProjectile(int index, out Projectile projectile)
        {
            Projectile native = Projectile.Blank;
            bool found = Calls.Check(Native.foothold_room_tick_projectile(handle, index, &native));
            projectile = native;
            return found;
        }

        /// <summary>This tick's. The projectile is where it struck, and is gone from the room.</summary>
        public bool TryGetHit(int index, out Projectile projectile, out ProjectileHit hit)
        {
            Projectile spent = Projectile.Blank;
            var struck = new ProjectileHit { size = sizeof(ProjectileHit) };
            bool found = Calls.Check(Native.foothold_room_tick_hit(handle, index, &spent, &struck));
            projectile = spent;
            hit = struck;
            return found;
        }

        /// <summary>Whether a living character or a crate now touches a marker of this name.</summary>
        public bool IsPressed(string marker) => Calls.Check(Native.foothold_room_tick_is_pressed(handle, marker));

        /// <summary>The first solid between two points.</summary>
        public bool Raycast(FixedVec from, FixedVec to, out RayHit hit)
        {
            var found = new RayHit { size = sizeof(RayHit) };
            bool hits = Calls.Check(Native.foothold_room_tick_cast_ray(handle, from, to, &found));
            hit = found;
            return hits;
        }

        public bool Launch(ulong id, FixedVec velocity) =>
            Calls.Check(Native.foothold_room_tick_launch(handle, id, velocity));
        public bool Teleport(ulong id, FixedVec feet) =>
            Calls.Check(Native.foothold_room_tick_teleport(handle, id, feet));
        public bool SetSpawn(ulong id, FixedVec feet) =>
            Calls.Check(Native.foothold_room_tick_set_spawn(handle, id, feet));
        public bool Respawn(ulong id) => Calls.Check(Native.foothold_room_tick_respawn(handle, id));
        public bool Freeze(ulong id, long until) => Calls.Check(Native.foothold_room_tick_freeze(handle, id, until));
        public bool SetGameState(ulong id, GameState game) =>
            Calls.Check(Native.foothold_room_tick_set_game_state(handle, id, &game));

        /// <summary>The new crate's id. Null when it does not fit, or the room has 128.</summary>
        public ulong? AddCrate(Crate crate)
        {
            crate.size = sizeof(Crate);
            ulong id;
            return Calls.Check(Native.foothold_room_tick_add_crate(handle, &crate, &id)) ? id : (ulong?)null;
        }

        /// <summary>The new projectile's id. Null when the room has 256. It first moves on the next tick.</summary>
        public ulong? AddProjectile(Projectile projectile, ulong? owner)
        {
            projectile.size = sizeof(Projectile);
            projectile.Owner = owner;
            ulong id;
            return Calls.Check(Native.foothold_room_tick_add_projectile(handle, &projectile, &id)) ? id : (ulong?)null;
        }

        /// <summary>The crate or the projectile goes when OnRoomTick returns.</summary>
        public bool Remove(ulong id) => Calls.Check(Native.foothold_room_tick_remove(handle, id));

        /// <summary>From the next tick, as for the next.</summary>
        public bool SwitchShape(int shape, bool on) =>
            Calls.Check(Native.foothold_room_tick_switch_shape(handle, shape, on ? 1 : 0));
        /// <summary>Stops a shape where it is on its path, or lets it go on.</summary>
        public bool RunPath(int shape, bool running) =>
            Calls.Check(Native.foothold_room_tick_run_path(handle, shape, running ? 1 : 0));

        /// <summary>Both ends are included. The server seeds it, and every client draws the same.</summary>
        public int Random(int low, int high)
        {
            int number;
            Calls.Check(Native.foothold_room_tick_random(handle, low, high, &number));
            return number;
        }

        /// <summary>An event of the room's own, for the server and every client. The code is 0 to 65,535.</summary>
        public void Emit(int code, int value = 0, FixedVec position = default(FixedVec)) =>
            Calls.Check(Native.foothold_room_tick_emit(handle, code, value, position));

        NativeRoomTickInfo Info()
        {
            var info = new NativeRoomTickInfo { Size = sizeof(NativeRoomTickInfo) };
            Calls.Check(Native.foothold_room_tick_get_info(handle, &info));
            return info;
        }
    }
}
