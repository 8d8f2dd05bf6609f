using System;
using Foothold.Interop;

namespace Foothold
{
    public unsafe partial struct Prop
    {
        public const int DataBytes = 16;

        /// <summary>Metres, of its centre.</summary>
        public Vec2 Position { get { return position; } set { position = value; } }
        /// <summary>Degrees, anticlockwise.</summary>
        public float Angle { get { return (float)angle; } set { angle = value; } }

        /// <summary>The game's own bytes: a kind, a colour, an owner.</summary>
        public byte this[int index]
        {
            get { fixed (byte* all = data) return all[InRange(index)]; }
            set { fixed (byte* all = data) all[InRange(index)] = value; }
        }

        static int InRange(int index)
        {
            if (index < 0 || index >= DataBytes) throw new ArgumentOutOfRangeException(nameof(index));
            return index;
        }
    }

    /// <summary>Makes a prop a Box2D body, which falls, meets the level and is pushed by characters.</summary>
    public sealed class PropBody
    {
        /// <summary>0.05 to 50 m each way.</summary>
        public Vec2 Size = new Vec2(1, 1);
        /// <summary>A circle of diameter Size.x.</summary>
        public bool IsRound;
        /// <summary>0.01 to 100,000 kg. A character has 70.</summary>
        public double Mass = 10;
        /// <summary>0 to 10.</summary>
        public double Friction = 0.5;
        /// <summary>0 to 1.</summary>
        public double Bounce;
        /// <summary>-10 to 10.</summary>
        public double GravityScale = 1;

        internal unsafe NativePropBody ToNative() => new NativePropBody
        {
            Size = sizeof(NativePropBody),
            Round = IsRound ? 1 : 0,
            Width = Size.x,
            Height = Size.y,
            Mass = Mass,
            Friction = Friction,
            Bounce = Bounce,
            GravityScale = GravityScale,
        };
    }
}
