using System;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>Metres, or metres a second. x is right and y is up. In Unity it converts to and from Vector2.</summary>
    public struct Vec2
    {
        public float x, y;

        public Vec2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public override string ToString() => FormattableString.Invariant($"({x:0.00}, {y:0.00})");

#if UNITY_5_3_OR_NEWER
        public static implicit operator Vec2(UnityEngine.Vector2 v) => new Vec2(v.x, v.y);
        public static implicit operator Vec2(UnityEngine.Vector3 v) => new Vec2(v.x, v.y);
        public static implicit operator UnityEngine.Vector2(Vec2 v) => new UnityEngine.Vector2(v.x, v.y);
        public static implicit operator UnityEngine.Vector3(Vec2 v) => new UnityEngine.Vector3(v.x, v.y, 0);
#endif
    }

    /// <summary>The integer units of the simulation, which abilities must compute in.</summary>
    public static unsafe class Fixed
    {
        /// <summary>In a position or a length.</summary>
        public const int Metre = Native.FOOTHOLD_METRE;
        /// <summary>In a velocity or a speed.</summary>
        public const int MetrePerTick = Native.FOOTHOLD_METRE_PER_TICK;
        /// <summary>In a normal or a direction.</summary>
        public const int One = Native.FOOTHOLD_ONE;
        /// <summary>In a slope's angle.</summary>
        public const int Degree = Native.FOOTHOLD_DEGREE;

        /// <summary>The unit vector of a <see cref="CharacterInput.Aim"/>.</summary>
        public static FixedVec DirectionOf(int aim)
        {
            FixedVec direction;
            Calls.Check(Native.foothold_direction_of(aim, &direction));
            return direction;
        }

        /// <summary>Rounded down.</summary>
        public static int LengthOf(FixedVec vector)
        {
            int length;
            Calls.Check(Native.foothold_length_of(vector, &length));
            return length;
        }

        public static float ToMetresPerSecond(int speed, int tickRate) => (float)speed * tickRate / MetrePerTick;
    }

    public partial struct FixedVec
    {
        public FixedVec(int x, int y)
        {
            X = x;
            Y = y;
        }

        /// <summary>A position in metres, or a direction of length 1.</summary>
        public Vec2 ToVec2() => new Vec2((float)X / Fixed.Metre, (float)Y / Fixed.Metre);

        public static FixedVec operator +(FixedVec a, FixedVec b) => new FixedVec(a.X + b.X, a.Y + b.Y);
        public static FixedVec operator -(FixedVec a, FixedVec b) => new FixedVec(a.X - b.X, a.Y - b.Y);
    }

    public partial struct FixedArea
    {
        public static FixedArea FromMetres(Vec2 min, Vec2 max) =>
            new FixedArea { Min = Calls.Position(min), Max = Calls.Position(max) };
    }
}
