// What goes into a character's tick, and what comes out.
using Foothold.Interop;

namespace Foothold
{
    public unsafe partial struct CharacterInput
    {
        public bool Jump { get { return jump != 0; } set { jump = value ? 1 : 0; } }
        public bool Dash { get { return dash != 0; } set { dash = value ? 1 : 0; } }
        public bool Grab { get { return grab != 0; } set { grab = value ? 1 : 0; } }

        /// <summary>The stick, from -1 to 1 each way. More is clamped.</summary>
        public Vec2 Move
        {
            get { return new Vec2(X / 100f, Y / 100f); }
            set
            {
                int x, y;
                Calls.Check(Native.foothold_to_axis(value.x, &x));
                Calls.Check(Native.foothold_to_axis(value.y, &y));
                X = x;
                Y = y;
            }
        }

        /// <summary>Set it to a direction of any length.</summary>
        public Vec2 AimDirection
        {
            get { return Fixed.DirectionOf(Aim).ToVec2(); }
            set
            {
                int aim;
                Calls.Check(Native.foothold_to_aim(value, &aim));
                Aim = aim;
            }
        }
    }

    public unsafe partial struct GameState
    {
        public const int Length = 32;

        public int this[int index]
        {
            get { fixed (int* all = ints) return all[InRange(index)]; }
            set { fixed (int* all = ints) all[InRange(index)] = value; }
        }

        static int InRange(int index)
        {
            if (index < 0 || index >= Length) throw new System.ArgumentOutOfRangeException(nameof(index));
            return index;
        }
    }

    public enum Side { Left = -1, None, Right }

    public unsafe partial struct CharacterState
    {
        public MoveMode Mode => (MoveMode)mode;
        public Side Facing => (Side)facing;
        public bool IsGrounded => grounded != 0;
        public int Profile => profile;
        /// <summary>It has the lower body, which may be in the air too.</summary>
        public bool IsCrouched => crouched != 0;
        /// <summary>Its centre is.</summary>
        public bool IsInWater => inWater != 0;
        /// <summary>It falls upward. Position is then the top of its head.</summary>
        public bool IsUpsideDown => upsideDown != 0;
        /// <summary>Its own, of <see cref="Fixed.One"/>, which multiplies a zone's.</summary>
        public int GravityScale => Fixed.One + extraGravity;

        /// <summary>The same on every platform. It detects accidents, not attacks.</summary>
        public ulong Hash()
        {
            CharacterState copy = this;
            ulong hash;
            Calls.Check(Native.foothold_state_hash(&copy, &hash));
            return hash;
        }

        internal static CharacterState Blank => new CharacterState { size = sizeof(CharacterState) };
    }

    public unsafe partial struct GroundReport
    {
        public bool IsGrounded => grounded != 0;
        public bool IsOnSlope => onSlope != 0;
        public bool IsNearEdge => nearEdge != 0;
        public bool IsOverVoid => overVoid != 0;
        public bool CanDrop => canDrop != 0;
        public bool IsPassingThrough => passingThrough != 0;
        public bool CanCoyoteJump => canCoyoteJump != 0;
        /// <summary>In a room with contact: whose head it stands on.</summary>
        public ulong? OnCharacter => IsGrounded ? Calls.PlayerOrNull(onCharacter) : null;
        /// <summary>There too: the crate that it stands on.</summary>
        public ulong? OnObject => IsGrounded ? Calls.ObjectOrNull(onObject) : null;

        internal static GroundReport Blank => new GroundReport { size = sizeof(GroundReport) };
    }

    public struct CharacterEvent
    {
        readonly NativeEvent native;
        readonly int tickRate;

        internal CharacterEvent(NativeEvent native, int tickRate, FootholdWorld world)
        {
            this.native = native;
            this.tickRate = tickRate;
            Surface = world?.GetSurface(native.Surface);
        }

        public CharacterEventType Type => (CharacterEventType)native.Type;
        public long Tick => native.Tick;
        /// <summary>Of a footstep.</summary>
        public Foot Foot => (Foot)native.Foot;
        /// <summary>Of a footstep or a landing. An ability has only the id.</summary>
        public Surface Surface { get; }
        public int SurfaceId => native.Surface;
        /// <summary>Of a landing: metres a second downward. An ability must use the fixed one.</summary>
        public float Speed => Fixed.ToMetresPerSecond(native.Speed, tickRate);
        public int FixedSpeed => native.Speed;
        /// <summary>Of the game's own, or a hit's projectile's, as is the value.</summary>
        public int Code => native.Code;
        public int Value => native.Value;
        /// <summary>In a room with contact: whom it has landed on, stomped or hit.</summary>
        public ulong? Other => Calls.PlayerOrNull(native.Other);
        /// <summary>The crate that it has landed on, or a hit's projectile.</summary>
        public ulong? Object => Calls.ObjectOrNull(native.Object);
        /// <summary>Of a hit, and of an event from <see cref="RoomTick.Emit"/>. Of a warp, the offset.</summary>
        public FixedVec Position => native.Position;
    }
}
