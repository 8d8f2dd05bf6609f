using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>
    /// A folder of recordings, for the options of any number of servers and clients. All is written once it and
    /// they have been disposed.
    /// </summary>
    public sealed unsafe class Recorder : IDisposable
    {
        readonly Owned owned = new Owned(nameof(Recorder), Native.foothold_recorder_destroy);

        /// <summary>Recording stops when the folder's recordings take this much. None is ever deleted.</summary>
        public Recorder(string folder, ulong maxBytes = 1 << 30)
        {
            IntPtr made;
            owned.Adopt(Native.foothold_recorder_create(folder, maxBytes, &made), made);
        }

        public RecorderStats Stats
        {
            get
            {
                var stats = new RecorderStats { size = sizeof(RecorderStats) };
                Calls.Check(Native.foothold_recorder_get_stats(Handle, &stats));
                return stats;
            }
        }

        internal IntPtr Handle => owned.Handle;

        public void Dispose() => owned.Dispose();
    }

    /// <summary>Plays a recording by simulating it again. It stands at the first tick.</summary>
    public sealed unsafe class Replay : IDisposable
    {
        readonly Owned owned = new Owned(nameof(Replay), Native.foothold_replay_destroy);

        /// <summary>The abilities should be those that the recording was made with.</summary>
        public Replay(string path, Abilities abilities = null)
        {
            using (var strings = new Strings())
            {
                NativeAbilities native = Abilities.ToNative(abilities, owned, strings);
                IntPtr made;
                owned.Adopt(Native.foothold_replay_open(path, &native, &made), made);
            }
        }

        public long FirstTick => Info().First;
        public long LastTick => Info().Last;
        public long Tick => Info().Tick;
        /// <summary>Untrusted text.</summary>
        public string Room => Calls.Text(Info().Room);
        /// <summary>It was made with other abilities than those given, so expect divergence.</summary>
        public bool LacksAbilities => Info().LacksAbilities != 0;

        /// <summary>To the next tick that has a character. False at the last.</summary>
        public bool Step() => Calls.Check(Native.foothold_replay_step(owned.Handle));
        public void Seek(long tick) => Calls.Check(Native.foothold_replay_seek(owned.Handle, tick));

        /// <summary>Plays from the first tick, and stops at the first divergence. Null when all is as recorded.</summary>
        public Divergence? Verify()
        {
            var found = new Divergence { size = sizeof(Divergence) };
            return Calls.Check(Native.foothold_replay_find_divergence(owned.Handle, &found)) ? found : (Divergence?)null;
        }

        /// <summary>The world at this tick, for the caller to dispose.</summary>
        public FootholdWorld GetWorld()
        {
            IntPtr made;
            return new FootholdWorld(Native.foothold_replay_world(owned.Handle, &made), made);
        }

        public bool IsOn(int shape)
        {
            int on;
            Calls.Check(Native.foothold_replay_is_on(owned.Handle, shape, &on));
            return on != 0;
        }

        /// <summary>How many metres its path has moved a shape after this tick.</summary>
        public Vec2 ShapeOffset(int shape)
        {
            FixedVec offset;
            Calls.Check(Native.foothold_replay_shape_offset(owned.Handle, shape, &offset));
            return offset.ToVec2();
        }

        /// <summary>The characters after this tick, from index 0 until it gives false.</summary>
        public bool TryGetCharacter(int index, out ulong id, out CharacterState state, out GroundReport ground)
        {
            ulong foundId = 0;
            CharacterState foundState = CharacterState.Blank;
            GroundReport foundGround = GroundReport.Blank;
            bool exists = Calls.Check(
                Native.foothold_replay_character(owned.Handle, index, &foundId, &foundState, &foundGround, null));
            id = foundId;
            state = foundState;
            ground = foundGround;
            return exists;
        }

        /// <summary>In a room with contact, after this tick, from index 0. So for the next.</summary>
        public bool TryGetCrate(int index, out Crate crate)
        {
            Crate native = Crate.Blank;
            bool found = Calls.Check(Native.foothold_replay_crate(owned.Handle, index, &native));
            crate = native;
            return found;
        }

        public bool TryGetProjectile(int index, out Projectile projectile)
        {
            Projectile native = Projectile.Blank;
            bool found = Calls.Check(Native.foothold_replay_projectile(owned.Handle, index, &native));
            projectile = native;
            return found;
        }

        /// <summary>An element of <see cref="RoomTick.Data"/>, after this tick.</summary>
        public int GetRoomData(int index)
        {
            RoomData* data;
            Calls.Check(Native.foothold_replay_room_data(owned.Handle, &data));
            return (*data)[index];
        }

        /// <summary>Of the whole recording, in order. A client's has only names.</summary>
        public List<AttendanceNote> GetAttendance()
        {
            var notes = new List<AttendanceNote>();
            var note = new NativeAttendanceNote { Size = sizeof(NativeAttendanceNote) };
            while (Calls.Check(Native.foothold_replay_attendance(owned.Handle, notes.Count, &note)))
                notes.Add(new AttendanceNote(note));
            return notes;
        }

        public void Dispose() => owned.Dispose();

        NativeReplayInfo Info()
        {
            var info = new NativeReplayInfo { Size = sizeof(NativeReplayInfo) };
            Calls.Check(Native.foothold_replay_get_info(owned.Handle, &info));
            return info;
        }
    }
}
