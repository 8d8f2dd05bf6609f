// The C structs that a game never sees. Those that it does see are beside the classes that use them.
using System;

// The library writes, or only reads, many of these fields.
#pragma warning disable 649

namespace Foothold.Interop
{
    struct Point
    {
        public double X, Y;

        public static implicit operator Point(Vec2 vector) => new Point { X = vector.x, Y = vector.y };
        public static implicit operator Vec2(Point point) => new Vec2((float)point.X, (float)point.Y);
    }

    struct NativeWorldSource
    {
        public int Size, ProfileCount;
        public IntPtr Level, Config, Profiles, Rules, LevelName;
    }

    struct NativeWorldInfo
    {
        public int Size, TickRate, Shapes, Surfaces, Markers, Spawns, Profiles;
    }

    unsafe struct NativeShape
    {
        public int Size, Kind, Geometry, Layer, Moves, PointCount;
        public Point* Points;
        public IntPtr Surface;
    }

    struct NativeSurface
    {
        public int Size, Id;
        public double Friction, Bounce, FootstepVolume;
        public IntPtr Name, Footstep, LandingEffect, FootstepEffect;
    }

    struct NativeMarker
    {
        public int Size, Id;
        public FixedArea Area;
        public IntPtr Name;
    }

    struct NativeEvent
    {
        public int Size, Type;
        public long Tick;
        public int Foot, Surface, Speed, Code, Value, Reserved;
    }

    struct NativeAbilities
    {
        public int Size, Reserved;
        public IntPtr Version, User, BeforeMove, AfterMove;
    }

    unsafe struct NativeAbilityInfo
    {
        public int Size, TickRate;
        public long Tick;
        public int Pressed, PressedJump;
        public GameState* Game;
        public IntPtr World;
    }

    struct NativeListenOptions
    {
        public int Size, MaxConnections, MaxPerAddress, Reserved;
        public IntPtr KeyFile, ServerName;
    }

    struct NativeLink
    {
        public int Size;
        public uint Seed;
        public long Rtt, Jitter, Stall;
        public double Loss, Duplication;
    }

    struct NativeTransportEvent
    {
        public int Size, Kind;
        public ulong Peer;
        public int Channel, Reason;
        public IntPtr Data;
        public UIntPtr Length;
    }

    struct NativeTransportCallbacks
    {
        public int Size, Reserved;
        public IntPtr User, Dial, Poll, Send, Close, Flush, Backlog, Release;
    }

    unsafe struct NativeClientOptions
    {
        public int Size, Reserved;
        public long Timeout;
        public IntPtr Room, Ticket, KnownWorld;
        public NativeAbilities* Abilities;
    }

    struct NativeClientInfo
    {
        public int Size, Status, Reason, Degraded, Draining, HasConfirmedPosition;
        public Point ConfirmedPosition;
        public IntPtr Room, Ticket;
    }

    struct NativePlayer
    {
        public int Size, Exact;
        public ulong Id;
        public Point Position;
        public long Tick;
        public int Aim, Reserved;
    }

    struct NativeHooks
    {
        public int Size, Reserved;
        public IntPtr User, OnOpen, OnClose, OnLevel, OnJoin, OnResume, OnLeave, OnMessage;
        public IntPtr OnEvent, OnExit, OnEnter, OnStep, OnBump, OnTick;
    }

    struct NativeRoomInfo
    {
        public int Size, TickRate;
        public long Tick;
        public IntPtr Name, World;
    }

    struct NativeCharacter
    {
        public int Size, Pressed;
        public long Tick;
        public FixedArea Body;
    }

    struct NativePropBody
    {
        public int Size, Round;
        public double Width, Height, Mass, Friction, Bounce, GravityScale;
    }

    struct NativeNotice
    {
        public int Size, Kind;
        public ulong Player;
        public long Skipped;
        public int Reason, Reserved;
        public IntPtr Room, Detail;
    }

    unsafe struct NativeServerOptions
    {
        public int Size, RoomSize, MaxPlayers, Threads, SnapshotRate, SnapshotBytes, AiCharacters, Reserved;
        public Point View;
        public long Grace, Timeout, ResumeTime, MaxRewind, FirstTick;
        public NativeAbilities* Abilities;
        public NativeHooks* Hooks;
        public IntPtr NoticeUser, OnNotice;
    }
}
