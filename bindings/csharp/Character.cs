using System;

namespace Foothold
{
    /// <summary>A character as this frame should show it, whether it is local or online.</summary>
    public abstract class Character
    {
        CharacterState state;
        GroundReport ground;
        FootholdWorld world;

        internal Character() { }

        /// <summary>Metres: where to draw the centre of its lower edge, which is the head upside down.</summary>
        public Vec2 Position { get; internal set; }
        /// <summary>Metres a second, without the speed of a platform.</summary>
        public Vec2 Velocity { get; private set; }
        /// <summary>The last tick that it has run.</summary>
        public long Tick { get; private set; }
        public CharacterState State => state;
        public GroundReport Ground => ground;

        public MoveMode Mode => state.Mode;
        public Side Facing => state.Facing;
        public bool IsCrouched => state.IsCrouched;
        public bool IsInWater => state.IsInWater;
        public bool IsUpsideDown => state.IsUpsideDown;
        public bool IsGrounded => ground.IsGrounded;
        /// <summary>Against gravity in the air.</summary>
        public Vec2 GroundNormal => ground.Normal.ToVec2();
        /// <summary>Degrees.</summary>
        public float SlopeAngle => (float)ground.SlopeAngle / Fixed.Degree;
        public bool IsOnSlope => ground.IsOnSlope;
        /// <summary>Null in the air.</summary>
        public Surface CurrentSurface => world?.GetSurface(ground.Surface);
        /// <summary>Exactly one of the two edge rays finds no ground.</summary>
        public bool IsNearEdge => ground.IsNearEdge;
        /// <summary>Neither finds any.</summary>
        public bool IsOverVoid => ground.IsOverVoid;
        /// <summary>It stands only on one-way platforms that it may drop through.</summary>
        public bool CanDrop => ground.CanDrop;
        public bool IsPassingThrough => ground.IsPassingThrough;
        /// <summary>A press on the next tick would jump, though the ground is gone.</summary>
        public bool CanCoyoteJump => ground.CanCoyoteJump;

        // These are raised on the updating thread, after the library has returned, so a handler may use it.
        public event Action<CharacterEvent> Jumped;
        public event Action<CharacterEvent> Landed;
        public event Action<CharacterEvent> LeftGround;
        public event Action<CharacterEvent> Footstep;
        /// <summary>Every event, these four too.</summary>
        public event Action<CharacterEvent> Happened;

        internal void Show(FootholdWorld world, long tick, ref CharacterState state, ref GroundReport ground)
        {
            this.world = world;
            this.state = state;
            this.ground = ground;
            Tick = tick;
            Velocity = new Vec2(Fixed.ToMetresPerSecond(state.Velocity.X, world.TickRate),
                Fixed.ToMetresPerSecond(state.Velocity.Y, world.TickRate));
        }

        internal void Raise(CharacterEvent happened)
        {
            switch (happened.Type)
            {
                case CharacterEventType.Jumped: Jumped?.Invoke(happened); break;
                case CharacterEventType.Landed: Landed?.Invoke(happened); break;
                case CharacterEventType.LeftGround: LeftGround?.Invoke(happened); break;
                case CharacterEventType.Footstep: Footstep?.Invoke(happened); break;
            }
            Happened?.Invoke(happened);
        }
    }
}
