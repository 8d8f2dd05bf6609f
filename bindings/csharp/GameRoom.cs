using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>
    /// What rules can see and do in their room, in metres. A call about a character or a prop that is not there
    /// gives false. Each does what the <c>foothold_room</c> function of its name does.
    /// </summary>
    public sealed unsafe class GameRoom
    {
        const int MaxCharacters = 256;

        internal readonly byte[] Message = new byte[FootholdLibrary.MaxMessageBytes];
        readonly IntPtr room;

        internal GameRoom(IntPtr room)
        {
            this.room = room;
            Name = Calls.Text(Info().Name);
        }

        /// <summary>A player may have chosen it: treat it as untrusted text.</summary>
        public string Name { get; }
        /// <summary>The room's to dispose.</summary>
        public FootholdWorld World { get; private set; }
        /// <summary>The tick that is running, or about to.</summary>
        public long Tick => Info().Tick;

        public Probes Probes
        {
            get
            {
                IntPtr controller;
                Calls.Check(Native.foothold_room_controller(room, &controller));
                return new Probes(controller, Tick);
            }
        }

        /// <summary>Refills a list with the ids of the players and the AI.</summary>
        public void GetCharacters(List<ulong> ids)
        {
            ulong* found = stackalloc ulong[MaxCharacters];
            int count;
            Calls.Check(Native.foothold_room_characters(room, found, MaxCharacters, &count));
            ids.Clear();
            for (int i = 0; i < Math.Min(count, MaxCharacters); i++) ids.Add(found[i]);
        }

        public bool TryGetCharacter(ulong id, out RoomCharacter character)
        {
            var native = new NativeCharacter { Size = sizeof(NativeCharacter) };
            RoomCharacter view = RoomCharacter.Blank;
            bool found = Calls.Check(
                Native.foothold_room_character(room, id, &native, &view.State, &view.Ground, &view.Input));
            character = view.With(native);
            return found;
        }

        // A player feels one of these a round trip and more after the press that caused it, so what must feel
        // instant belongs in an ability.
        public bool Teleport(ulong id, Vec2 feet) =>
            Calls.Check(Native.foothold_room_teleport(room, id, Calls.Position(feet)));
        public bool Launch(ulong id, Vec2 velocity) =>
            Calls.Check(Native.foothold_room_launch(room, id, Calls.Velocity(velocity, World.TickRate)));
        public bool Push(ulong id, Vec2 change) =>
            Calls.Check(Native.foothold_room_push(room, id, Calls.Velocity(change, World.TickRate)));
        public bool Freeze(ulong id, long until) => Calls.Check(Native.foothold_room_freeze(room, id, until));
        public bool Respawn(ulong id) => Calls.Check(Native.foothold_room_respawn(room, id));
        public bool SetSpawn(ulong id, Vec2 feet) =>
            Calls.Check(Native.foothold_room_set_spawn(room, id, Calls.Position(feet)));
        public bool SetProfile(ulong id, int profile) =>
            Calls.Check(Native.foothold_room_set_profile(room, id, profile));
        public bool SetGameState(ulong id, GameState game) =>
            Calls.Check(Native.foothold_room_set_game_state(room, id, &game));
        public bool Kick(ulong id) => Calls.Check(Native.foothold_room_kick(room, id));

        /// <summary>Refills a list with the players and spectators, those who are still loading included.</summary>
        public void GetAttendees(List<ulong> ids)
        {
            int count;
            Calls.Check(Native.foothold_room_attendees(room, null, 0, &count));
            ulong* found = stackalloc ulong[count + 1];
            Calls.Check(Native.foothold_room_attendees(room, found, count, &count));
            ids.Clear();
            for (int i = 0; i < count; i++) ids.Add(found[i]);
        }

        /// <summary>Null for AI, and for one who is not there.</summary>
        public Attendee GetAttendee(ulong id)
        {
            var native = new NativeAttendee { Size = sizeof(NativeAttendee) };
            return Calls.Check(Native.foothold_room_attendee(room, id, &native)) ? new Attendee(native) : null;
        }

        public bool SetName(ulong id, string name) => Calls.Check(Native.foothold_room_set_name(room, id, name));

        // These three act at the end of this tick, or else OnRefused says why not.
        public bool MakeSpectator(ulong id) => Calls.Check(Native.foothold_room_make_spectator(room, id));
        public bool MakePlayer(ulong id) => Calls.Check(Native.foothold_room_make_player(room, id));

        /// <summary>Takes everyone on this person's connection to that room, or with null to any other.</summary>
        public bool Move(ulong id, string otherRoom, byte[] handover = null)
        {
            var length = (UIntPtr)(handover?.Length ?? 0);
            fixed (byte* data = handover)
                return Calls.Check(Native.foothold_room_move(room, id, otherRoom, data, length));
        }

        /// <summary>The new character's id. Null when the place is blocked, or the room has all its AI.</summary>
        public ulong? AddAI(Vec2 feet)
        {
            ulong id;
            return Calls.Check(Native.foothold_room_add_ai(room, Calls.Position(feet), &id)) ? id : (ulong?)null;
        }

        /// <summary>What an AI character holds from the next tick on.</summary>
        public bool SetInput(ulong id, CharacterInput input)
        {
            input.size = sizeof(CharacterInput);
            return Calls.Check(Native.foothold_room_set_input(room, id, &input));
        }

        /// <summary>Refills a list with those who touch an area; with a viewer, as that player saw them.</summary>
        public void GetOverlapping(FixedArea area, List<CharacterHit> hits, ulong? viewer = null)
        {
            CharacterHit* found = stackalloc CharacterHit[MaxCharacters];
            found->size = sizeof(CharacterHit);
            ulong id = viewer.GetValueOrDefault();
            int count;
            Calls.Check(Native.foothold_room_overlapping(room, area, viewer.HasValue ? &id : null, found,
                MaxCharacters, &count));
            hits.Clear();
            for (int i = 0; i < Math.Min(count, MaxCharacters); i++) hits.Add(found[i]);
        }

        /// <summary>The first character between two points, in the same way, unless a solid comes first.</summary>
        public bool Raycast(Vec2 from, Vec2 to, out CharacterHit hit, ulong? viewer = null)
        {
            var found = new CharacterHit { size = sizeof(CharacterHit) };
            ulong id = viewer.GetValueOrDefault();
            bool hits = Calls.Check(Native.foothold_room_cast_ray(room, Calls.Position(from), Calls.Position(to),
                viewer.HasValue ? &id : null, &found));
            hit = found;
            return hits;
        }

        /// <summary>From a tick, or the next. Half a second's notice lets every client predict it.</summary>
        public void SwitchShape(int shape, bool on, long from = 0) =>
            Calls.Check(Native.foothold_room_switch_shape(room, shape, on ? 1 : 0, from));

        public bool IsShapeOn(int shape)
        {
            int on;
            Calls.Check(Native.foothold_room_is_on(room, shape, &on));
            return on != 0;
        }

        /// <summary>At the end of this tick. The world stays the caller's to dispose.</summary>
        public void ChangeLevel(FootholdWorld world) =>
            Calls.Check(Native.foothold_room_change_level(room, world.Handle));

        /// <summary>In a room with contact, after its last tick, from index 0. So for the next.</summary>
        public bool TryGetCrate(int index, out Crate crate)
        {
            Crate native = Crate.Blank;
            bool found = Calls.Check(Native.foothold_room_crate(room, index, &native));
            crate = native;
            return found;
        }

        public bool TryGetProjectile(int index, out Projectile projectile)
        {
            Projectile native = Projectile.Blank;
            bool found = Calls.Check(Native.foothold_room_projectile(room, index, &native));
            projectile = native;
            return found;
        }

        /// <summary>An element of <see cref="RoomTick.Data"/>, after the last tick.</summary>
        public int GetRoomData(int index)
        {
            RoomData* data;
            Calls.Check(Native.foothold_room_get_data(room, &data));
            return (*data)[index];
        }

        /// <summary>Just before the next tick. False without <see cref="ContactAbilities"/>.</summary>
        public bool SetRoomData(int index, int value)
        {
            var offset = (UIntPtr)(RoomData.InRange(index) * sizeof(int));
            return Calls.Check(Native.foothold_room_set_data(room, offset, (byte*)&value, (UIntPtr)sizeof(int)));
        }

        /// <summary>The new prop's id. Null when the room has 1,024.</summary>
        public uint? AddProp(Prop prop, PropBody body = null)
        {
            prop.size = sizeof(Prop);
            NativePropBody native = body != null ? body.ToNative() : new NativePropBody();
            uint id;
            bool added = Calls.Check(Native.foothold_room_add_prop(room, &prop, body != null ? &native : null, &id));
            return added ? id : (uint?)null;
        }

        public bool TryGetProp(uint id, out Prop prop)
        {
            var native = new Prop { size = sizeof(Prop) };
            bool found = Calls.Check(Native.foothold_room_prop(room, id, &native));
            prop = native;
            return found;
        }

        /// <summary>Takes a changed one from TryGetProp. Clients glide there.</summary>
        public bool SetProp(Prop prop)
        {
            prop.size = sizeof(Prop);
            return Calls.Check(Native.foothold_room_set_prop(room, &prop));
        }

        public bool SetPropVelocity(uint id, Vec2 velocity) =>
            Calls.Check(Native.foothold_room_set_prop_velocity(room, id, velocity));
        public bool RemoveProp(uint id) => Calls.Check(Native.foothold_room_remove_prop(room, id));

        /// <summary>A reliable message. False if the player is not connected, or beyond 200 a second.</summary>
        public bool Send(ulong id, ArraySegment<byte> bytes)
        {
            fixed (byte* data = bytes.Array)
                return Calls.Check(Native.foothold_room_send(room, id, data + bytes.Offset, (UIntPtr)bytes.Count));
        }

        public bool Broadcast(ArraySegment<byte> bytes)
        {
            fixed (byte* data = bytes.Array)
                return Calls.Check(Native.foothold_room_broadcast(room, data + bytes.Offset, (UIntPtr)bytes.Count));
        }

        public bool Send(ulong id, byte[] bytes) => Send(id, new ArraySegment<byte>(bytes));
        public bool Broadcast(byte[] bytes) => Broadcast(new ArraySegment<byte>(bytes));

        internal void ReadLevel()
        {
            World?.Dispose();
            IntPtr made;
            World = new FootholdWorld(Native.foothold_world_share(Info().World, &made), made);
        }

        NativeRoomInfo Info()
        {
            var info = new NativeRoomInfo { Size = sizeof(NativeRoomInfo) };
            Calls.Check(Native.foothold_room_get_info(room, &info));
            return info;
        }
    }

    /// <summary>A character after its last tick, and after what the rules have done to it since.</summary>
    public struct RoomCharacter
    {
        public long Tick;
        public CharacterState State;
        public GroundReport Ground;
        public FixedArea Body;
        public CharacterInput Input;
        /// <summary>The input's Buttons that the tick before did not have.</summary>
        public int Pressed;
        public ulong Id;

        internal static unsafe RoomCharacter Blank => new RoomCharacter
        {
            State = CharacterState.Blank,
            Ground = GroundReport.Blank,
            Input = new CharacterInput { size = sizeof(CharacterInput) },
        };

        internal RoomCharacter With(NativeCharacter native)
        {
            Tick = native.Tick;
            Body = native.Body;
            Pressed = native.Pressed;
            Id = native.Id;
            return this;
        }
    }
}
