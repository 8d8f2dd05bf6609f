using System;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>A level and its settings. It never changes, and may be disposed before what was made from it.</summary>
    public sealed unsafe class FootholdWorld : IDisposable
    {
        readonly Owned owned;
        readonly Surface[] surfaces;
        readonly Marker[] markers;

        internal FootholdWorld(int result, IntPtr made)
        {
            owned = new Owned(nameof(FootholdWorld), Native.foothold_world_destroy).Adopt(result, made);
            var info = new NativeWorldInfo { Size = sizeof(NativeWorldInfo) };
            Calls.Check(Native.foothold_world_get_info(Handle, &info));
            TickRate = info.TickRate;
            ShapeCount = info.Shapes;
            HasContact = info.Contact != 0;
            ObjectCount = info.Objects;
            markers = new Marker[info.Markers];
            surfaces = new Surface[info.Surfaces];
            for (int id = 0; id < markers.Length; id++) markers[id] = new Marker(this, id);
            for (int id = 0; id < surfaces.Length; id++) surfaces[id] = new Surface(this, id);
        }

        /// <summary>
        /// From paths: a level file, a Tiled map or an LDtk project, and config files. Null stands for the
        /// built-in level or the default settings. The profiles count from 1.
        /// </summary>
        public static FootholdWorld Load(string level = null, string config = null, string[] profiles = null,
            string rules = null, string levelName = null)
        {
            using (var strings = new Strings())
            {
                NativeWorldSource source = Source(strings, level, config, profiles);
                source.Rules = strings.Add(rules);
                source.LevelName = strings.Add(levelName);
                IntPtr made;
                return new FootholdWorld(Native.foothold_world_load(&source, &made), made);
            }
        }

        /// <summary>From the text of a level file and of config files, such as a TextAsset's.</summary>
        public static FootholdWorld Parse(string level, string config = null, string[] profiles = null)
        {
            using (var strings = new Strings())
            {
                NativeWorldSource source = Source(strings, level, config, profiles);
                IntPtr made;
                return new FootholdWorld(Native.foothold_world_parse(&source, &made), made);
            }
        }

        /// <summary>Ticks a second.</summary>
        public int TickRate { get; }
        public int ShapeCount { get; }
        public int SurfaceCount => surfaces.Length;
        public int MarkerCount => markers.Length;
        public int ObjectCount { get; }
        /// <summary>Its rooms are each one simulation: the config has <c>contact.enabled</c>.</summary>
        public bool HasContact { get; }

        internal IntPtr Handle => owned.Handle;

        /// <summary>Null for an id that the world lacks, such as -1. So for the next two.</summary>
        public Surface GetSurface(int id) => id >= 0 && id < surfaces.Length ? surfaces[id] : null;
        public Marker GetMarker(int id) => id >= 0 && id < markers.Length ? markers[id] : null;
        /// <summary>A new object each time: keep it.</summary>
        public LevelShape GetShape(int id) => id >= 0 && id < ShapeCount ? new LevelShape(this, id) : null;

        /// <summary>One of the level's, where it starts, or null. The index is also its id in a room.</summary>
        public LevelObject? GetObject(int index)
        {
            var found = new LevelObject { size = sizeof(LevelObject) };
            bool exists = index >= 0 && Calls.Check(Native.foothold_world_object(Handle, index, &found));
            return exists ? found : (LevelObject?)null;
        }

        /// <summary>The first marker of this name that touches the area, or null.</summary>
        public Marker MarkerTouching(FixedArea area, string name)
        {
            int id;
            Calls.Check(Native.foothold_world_marker_touching(Handle, area, name, &id));
            return GetMarker(id);
        }

        /// <summary>In the level's order.</summary>
        public Marker[] MarkersNamed(string name) => Array.FindAll(markers, marker => marker.Name == name);

        /// <summary>The shapes that lie wholly in the area. It looks at every shape, so ask once.</summary>
        public int[] ShapesWithin(FixedArea area)
        {
            int count;
            Calls.Check(Native.foothold_world_shapes_within(Handle, area, null, 0, &count));
            var ids = new int[count];
            fixed (int* first = ids) Calls.Check(Native.foothold_world_shapes_within(Handle, area, first, count, &count));
            return ids;
        }

        /// <summary>The body of a character that stands with these feet.</summary>
        public FixedArea BodyAt(FixedVec feet, int profile = 0)
        {
            FixedArea body;
            Calls.Check(Native.foothold_world_body(Handle, feet, profile, &body));
            return body;
        }

        /// <summary>The body that a character has now, which is lower while it crouches.</summary>
        public FixedArea BodyOf(CharacterState state)
        {
            FixedArea body;
            Calls.Check(Native.foothold_world_body_of(Handle, &state, &body));
            return body;
        }

        /// <summary>
        /// How many metres its path has moved a shape after a tick. For a path that a room with contact drives, ask
        /// the client or the replay.
        /// </summary>
        public Vec2 ShapeOffset(int shape, long tick)
        {
            FixedVec offset;
            Calls.Check(Native.foothold_world_shape_offset(Handle, shape, tick, &offset));
            return offset.ToVec2();
        }

        public void Dispose() => owned.Dispose();

        static NativeWorldSource Source(Strings strings, string level, string config, string[] profiles) =>
            new NativeWorldSource
            {
                Size = sizeof(NativeWorldSource),
                Level = strings.Add(level),
                Config = strings.Add(config),
                Profiles = strings.Add(profiles),
                ProfileCount = profiles?.Length ?? 0,
            };
    }

    /// <summary>What a shape is made of. The names are for the game to look up and play.</summary>
    public sealed unsafe class Surface
    {
        public readonly int Id;
        public readonly string Name, Footstep, LandingEffect, FootstepEffect;
        public readonly float Friction, Bounce, FootstepVolume;
        /// <summary>Metres a second along the surface, positive to the right.</summary>
        public readonly float Belt;

        internal Surface(FootholdWorld world, int id)
        {
            var native = new NativeSurface { Size = sizeof(NativeSurface) };
            Calls.Check(Native.foothold_world_surface(world.Handle, id, &native));
            Id = id;
            Name = Calls.Text(native.Name);
            Footstep = Calls.Text(native.Footstep);
            LandingEffect = Calls.Text(native.LandingEffect);
            FootstepEffect = Calls.Text(native.FootstepEffect);
            Friction = (float)native.Friction;
            Bounce = (float)native.Bounce;
            FootstepVolume = (float)native.FootstepVolume;
            Belt = (float)native.Belt;
        }
    }

    /// <summary>A named point or area for the game.</summary>
    public sealed unsafe class Marker
    {
        public readonly int Id;
        public readonly string Name;
        public readonly FixedArea Area;
        readonly FootholdWorld world;

        internal Marker(FootholdWorld world, int id)
        {
            var native = new NativeMarker { Size = sizeof(NativeMarker) };
            Calls.Check(Native.foothold_world_marker(world.Handle, id, &native));
            Id = id;
            Name = Calls.Text(native.Name);
            Area = native.Area;
            this.world = world;
        }

        /// <summary>A new string each time, or null. The world must not have been disposed.</summary>
        public string GetProperty(string key)
        {
            IntPtr text;
            bool found = Calls.Check(Native.foothold_world_marker_property(world.Handle, Id, key, &text));
            return found ? Calls.Text(text) : null;
        }
    }

    public sealed unsafe class LevelShape
    {
        public readonly ShapeKind Kind;
        public readonly ShapeGeometry Geometry;
        /// <summary>Metres. A box is its lower left corner and its upper right.</summary>
        public readonly Vec2[] Points;
        /// <summary>Empty: the first surface.</summary>
        public readonly string Surface;
        public readonly int Layer;
        public readonly bool Moves;
        /// <summary>From the last offset of its path it goes straight on to the first.</summary>
        public readonly bool Loops;
        /// <summary>Seconds at each offset of its path.</summary>
        public readonly float Wait;
        /// <summary>Seconds: it starts this far into its cycle.</summary>
        public readonly float Phase;
        /// <summary>Of a zone, in metres a second.</summary>
        public readonly Vec2 Wind;
        /// <summary>What a zone multiplies gravity by, if it says.</summary>
        public readonly float? Gravity;

        internal LevelShape(FootholdWorld world, int id)
        {
            var native = new NativeShape { Size = sizeof(NativeShape) };
            Calls.Check(Native.foothold_world_shape(world.Handle, id, &native));
            Kind = (ShapeKind)native.Kind;
            Geometry = (ShapeGeometry)native.Geometry;
            Points = new Vec2[native.PointCount];
            for (int i = 0; i < Points.Length; i++) Points[i] = native.Points[i];
            Surface = Calls.Text(native.Surface);
            Layer = native.Layer;
            Moves = native.Moves != 0;
            Loops = native.Loops != 0;
            Wait = (float)native.Wait;
            Phase = (float)native.Phase;
            Wind = native.Wind;
            if (native.HasGravity != 0) Gravity = (float)native.Gravity;
        }
    }
}
