// What is in a room with contact.
using System;
using Foothold.Interop;

namespace Foothold
{
    public unsafe partial struct RoomData
    {
        public const int Length = 1024;

        public int this[int index]
        {
            get { fixed (int* all = ints) return all[InRange(index)]; }
            set { fixed (int* all = ints) all[InRange(index)] = value; }
        }

        internal static int InRange(int index)
        {
            if (index < 0 || index >= Length) throw new ArgumentOutOfRangeException(nameof(index));
            return index;
        }
    }

    public unsafe partial struct Crate
    {
        /// <summary>It is out of the world, while a solid covers its start.</summary>
        public bool IsWaiting => waiting != 0;
        /// <summary>A zone makes it fall upward. Position is still its underside.</summary>
        public bool IsUpsideDown => upsideDown != 0;

        internal static Crate Blank => new Crate { size = sizeof(Crate) };
    }

    public unsafe partial struct Projectile
    {
        /// <summary>As it was given to <see cref="RoomTick.AddProjectile"/>.</summary>
        public ulong? Owner
        {
            get { return Calls.PlayerOrNull(owner); }
            internal set { owner = value ?? FootholdLibrary.NoPlayer; }
        }

        internal static Projectile Blank => new Projectile { size = sizeof(Projectile) };
    }

    public partial struct ProjectileHit
    {
        public ulong? Character => Calls.PlayerOrNull(character);
        public ulong? Crate => Calls.ObjectOrNull(crate);
    }

    public partial struct ObjectView
    {
        /// <summary>Metres: where to draw its centre.</summary>
        public Vec2 Position => position;
        /// <summary>Its width and height, in metres.</summary>
        public Vec2 Extent => extent;
        /// <summary>Metres a second.</summary>
        public Vec2 Velocity => velocity;
        public ulong? Owner => Calls.PlayerOrNull(owner);
        /// <summary>Of a crate: a zone makes it fall upward.</summary>
        public bool IsUpsideDown => upsideDown != 0;
    }

    public partial struct LevelObject
    {
        /// <summary>Metres: the lower left corner of its box.</summary>
        public Vec2 Min => min;
        public Vec2 Max => max;
    }
}
