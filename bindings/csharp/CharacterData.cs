// What goes into a character's tick, and what comes out.
using Foothold.Interop;

// The library writes, or only reads, many of these fields.
#pragma warning disable 169, 649

namespace Foothold
{
    /// <summary>What a player holds. A press is a button held now and not on the tick before.</summary>
    public unsafe struct CharacterInput
    {
        internal int size;
        /// <summary>-100 (left, down) to 100 (right, up).</summary>
        public int X, Y;
        int jump, dash, grab;
        /// <summary>Bit n, up to 15: the game's own button n.</summary>
        public int Buttons;
        /// <summary>0 to 65,535 for the turn, anticlockwise from the right.</summary>
        public int Aim;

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

    /// <summary>The game's own 32 integers in a character, all 0 at first. They are predicted with the rest.</summary>
    public unsafe struct GameState
    {
        public const int Length = 32;

        fixed int ints[Length];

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

    /// <summary>What an animator needs to know.</summary>
    public enum MoveMode { Idle, Run, Jump, Fall, WallSlide, WallGrab, Dash, Climb, Dead }

    public enum Side { Left = -1, None, Right }

    /// <summary>All that a character remembers from one tick to the next. Copy it to save it.</summary>
    public unsafe struct CharacterState
    {
        internal int size;
        int heldButtons;
        /// <summary>The centre of the feet.</summary>
        public readonly FixedVec Position;
        /// <summary>The character's own, without that of a platform.</summary>
        public readonly FixedVec Velocity;
        public readonly FixedVec Spawn;
        fixed byte privateMotion[28];
        byte mode;
        sbyte facing;
        byte grounded;
        fixed byte privateTimers[6];
        byte profile;
        fixed byte privateBits[2];
        /// <summary>Before this tick the character ignores its input, and hangs where it is.</summary>
        public long FrozenUntil;
        public GameState Game;

        public MoveMode Mode => (MoveMode)mode;
        public Side Facing => (Side)facing;
        public bool IsGrounded => grounded != 0;
        public int Profile => profile;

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

    /// <summary>What a character's probes find. In the air the normal is straight up, and the ids are -1.</summary>
    public unsafe struct GroundReport
    {
        internal int size;
        int grounded;
        public readonly FixedVec Normal;
        public readonly int SlopeAngle;
        int onSlope;
        public readonly int Shape, Surface;
        int nearEdge;
        /// <summary>The side whose edge ray finds no ground.</summary>
        public readonly Side Edge;
        int overVoid, canDrop, passingThrough, canCoyoteJump;
        public readonly Side Wall;

        public bool IsGrounded => grounded != 0;
        public bool IsOnSlope => onSlope != 0;
        public bool IsNearEdge => nearEdge != 0;
        public bool IsOverVoid => overVoid != 0;
        public bool CanDrop => canDrop != 0;
        public bool IsPassingThrough => passingThrough != 0;
        public bool CanCoyoteJump => canCoyoteJump != 0;

        internal static GroundReport Blank => new GroundReport { size = sizeof(GroundReport) };
    }

    public enum CharacterEventType
    {
        Jumped, Landed, LeftGround, Dropped, Footstep, WallJumped, Dashed, Crushed, Hazard, Respawned, Teleported,
        Game
    }

    public enum Foot { Left, Right }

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
        /// <summary>Of the game's own, from <see cref="AbilityTick.Emit"/>, as is the value.</summary>
        public int Code => native.Code;
        public int Value => native.Value;
    }
}
