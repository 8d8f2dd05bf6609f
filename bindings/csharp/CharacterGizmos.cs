using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>What one character senses and foresees, as lines and boxes. It remembers the trail.</summary>
    public sealed unsafe class CharacterGizmos : IDisposable
    {
        readonly Owned owned = new Owned(nameof(CharacterGizmos), Native.foothold_gizmos_destroy);
        readonly List<Gizmo> gizmos = new List<Gizmo>(512);

        public CharacterGizmos()
        {
            IntPtr made;
            owned.Adopt(Native.foothold_gizmos_create(&made), made);
        }

        /// <summary>
        /// Call it once a frame, with the probes of the character's controller or client. The result is in drawing
        /// order. The input is for the fall, and the confirmed position for the ghost.
        /// </summary>
        public ListView<Gizmo> Update(Probes probes, Character character, CharacterInput? input = null,
            Vec2? confirmed = null)
        {
            CharacterState state = character.State;
            CharacterInput held = input.GetValueOrDefault();
            held.size = sizeof(CharacterInput);
            Point ghost = confirmed.GetValueOrDefault();
            Calls.Check(Native.foothold_gizmos_update(owned.Handle, probes.Controller, &state, character.Tick,
                character.Position, input.HasValue ? &held : null, confirmed.HasValue ? &ghost : null));
            gizmos.Clear();
            var gizmo = new Gizmo { size = sizeof(Gizmo) };
            while (Calls.Check(Native.foothold_gizmos_get(owned.Handle, gizmos.Count, &gizmo))) gizmos.Add(gizmo);
            return new ListView<Gizmo>(gizmos);
        }

        public void Dispose() => owned.Dispose();
    }

    public partial struct Gizmo
    {
        public bool IsBox => isBox != 0;
        /// <summary>Metres: a line's start, or a box's lower left corner.</summary>
        public Vec2 From => from;
        /// <summary>Its end, or upper right corner.</summary>
        public Vec2 To => to;
    }
}
