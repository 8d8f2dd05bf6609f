using System;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>Questions to the level, in metres, as it is at this tick. Get it anew for each frame or hook.</summary>
    public unsafe struct Probes
    {
        internal readonly IntPtr Controller;
        readonly long tick;

        internal Probes(IntPtr controller, long nextTick)
        {
            Controller = controller;
            tick = nextTick;
        }

        /// <summary>What a character would find with its feet there.</summary>
        public GroundReport GroundAt(Vec2 feet)
        {
            GroundReport ground = GroundReport.Blank;
            Calls.Check(Native.foothold_controller_probe(Controller, Calls.Position(feet), tick, &ground));
            return ground;
        }

        /// <summary>The first solid between two points.</summary>
        public bool Raycast(Vec2 from, Vec2 to, out RayHit hit)
        {
            var found = new RayHit { size = sizeof(RayHit) };
            bool hits = Calls.Check(Native.foothold_controller_cast_ray(Controller, Calls.Position(from),
                Calls.Position(to), tick, &found));
            hit = found;
            return hits;
        }

        /// <summary>The next landing with this input held, abilities aside, unless it dies first.</summary>
        public bool PredictFall(CharacterState state, CharacterInput input, out Landing landing, int maxTicks = 600)
        {
            input.size = sizeof(CharacterInput);
            var found = new Landing { size = sizeof(Landing) };
            bool lands = Calls.Check(
                Native.foothold_controller_predict_fall(Controller, &state, &input, tick, maxTicks, &found));
            landing = found;
            return lands;
        }
    }
}
