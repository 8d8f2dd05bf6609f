// Generated from the C headers by bindings/generate. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Foothold.Interop;

// The library writes, or only reads, many of these fields.
#pragma warning disable 169, 649

namespace Foothold
{
    public enum ErrorCode
    {
        Argument = -1, Handle = -2, Busy = -3, Callback = -4, Memory = -5, System = -6
    }
    /// <summary>What an animator needs to know. Later releases append to it.</summary>
    public enum MoveMode
    {
        Idle = 0, Run = 1, Jump = 2, Fall = 3, WallSlide = 4, WallGrab = 5, Dash = 6, Climb = 7, Dead = 8, Crouch = 9, Swim = 10
    }
    /// <summary>Later releases append to it.</summary>
    public enum CharacterEventType
    {
        Jumped = 0, Landed = 1, LeftGround = 2, Dropped = 3, Footstep = 4, WallJumped = 5, Dashed = 6, Crushed = 7,
        Hazard = 8, Respawned = 9, Teleported = 10, Game = 11, Stomped = 12, Hit = 13, EnteredWater = 14, LeftWater = 15,
        Warped = 16
    }
    public enum Foot
    {
        Left = 0, Right = 1
    }
    /// <summary>Water and zones stop nothing, and act on a character whose centre is inside.</summary>
    public enum ShapeKind
    {
        Solid = 0, OneWay = 1, Ladder = 2, Hazard = 3, Water = 4, Zone = 5
    }
    /// <summary>A box is its lower left corner and its upper right.</summary>
    public enum ShapeGeometry
    {
        Box = 0, Polygon = 1, Line = 2
    }
    public enum ObjectKind
    {
        Crate = 0, Projectile = 1
    }
    public enum AttendanceKind
    {
        Playing = 0, Watching = 1, Named = 2, Dropped = 3, Resumed = 4, Left = 5
    }
    /// <summary>Why a connection was refused or ended.</summary>
    public enum Reason
    {
        None = 0, Left = 1, Unreachable = 2, TimedOut = 3, WrongVersion = 4, ServerFull = 5, RoomFull = 6, Draining = 7,
        ShutDown = 8, TokenRequired = 9, TokenInvalid = 10, TokenExpired = 11, TokenUsed = 12, ResumeFailed = 13,
        Replaced = 14, TooManyConnections = 15, Flooding = 16, Malformed = 17, Stalled = 18, WrongGame = 19, Kicked = 20,
        RoomFailed = 21, Refused = 22, SpectatorsFull = 23, WatchOnly = 24, TooManyLocalPlayers = 25, Moved = 26,
        RoleChanged = 27
    }
    public enum Channel
    {
        Reliable = 0, Unreliable = 1
    }
    public enum TransportEventKind
    {
        Connected = 0, Received = 1, Disconnected = 2
    }
    public enum ClientStatus
    {
        Connecting = 0, Playing = 1, Reconnecting = 2, Disconnected = 3, Watching = 4
    }
    internal enum ClientEventKind
    {
        Happened = 0, Cancelled = 1, Entered = 2, LeftView = 3, LeftRoom = 4, NewLevel = 5, Confirmed = 6
    }
    public enum NoticeKind
    {
        Joined = 0, Resumed = 1, Dropped = 2, Left = 3, Refused = 4, FellBehind = 5, RoomFailed = 6, Spectating = 7,
        Seated = 8, Moved = 9
    }
    public enum GizmoKind
    {
        FootProbe = 0, EdgeRay = 1, Normal = 2, Fall = 3, Trail = 4, Ghost = 5, HazardBox = 6
    }
    /// <summary>A position within 16,000 m of the origin, a velocity of up to 300 m/s along each axis, or a direction.</summary>
    public unsafe partial struct FixedVec
    {
        public int X;
        public int Y;
    }
    /// <summary>An upright rectangle, with its borders.</summary>
    public unsafe partial struct FixedArea
    {
        public FixedVec Min;
        public FixedVec Max;
    }
    /// <summary>What a player holds during one tick. A press is a button held now and not on the tick before.</summary>
    public unsafe partial struct CharacterInput
    {
        internal int size;
        /// <summary>-100 (left) to 100 (right).</summary>
        public int X;
        /// <summary>-100 (down) to 100 (up). Half or more counts as down or up.</summary>
        public int Y;
        int jump;
        int dash;
        int grab;
        /// <summary>Bit n, up to 15: the game's own button n.</summary>
        public int Buttons;
        /// <summary>0 to 65,535 for the turn, anticlockwise from the right. Online, a tick gets the present aim while one of <c>buttons</c> is held or let go, and otherwise the one before.</summary>
        public int Aim;
    }
    /// <summary>The game's own part of a character, all zero at first. Snapshots, rollback and hashes cover it. Keep only integers in it, and no padding.</summary>
    public unsafe partial struct GameState
    {
        fixed int ints[32];
    }
    /// <summary>All that a character remembers from one tick to the next. Copy it to save it. Only <c>frozen_until</c> and <c>game</c> are yours to change; a state with any other field out of range for its world is refused.</summary>
    public unsafe partial struct CharacterState
    {
        internal int size;
        int heldButtons;
        /// <summary>The centre of the body's lower edge: the feet, unless it is upside down.</summary>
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
        byte crouched;
        byte inWater;
        byte upsideDown;
        fixed byte privateMoves[5];
        int extraGravity;
        fixed byte privateTail[20];
    }
    /// <summary>What a character's probes find. In the air the normal points against gravity, with no shape and no surface.</summary>
    public unsafe partial struct GroundReport
    {
        internal int size;
        int grounded;
        public readonly FixedVec Normal;
        public readonly int SlopeAngle;
        int onSlope;
        public readonly int Shape;
        public readonly int Surface;
        int nearEdge;
        /// <summary>...this one: -1 left, 1 right, or 0.</summary>
        public readonly Side Edge;
        int overVoid;
        int canDrop;
        int passingThrough;
        int canCoyoteJump;
        /// <summary>As <c>edge</c>. With walls on both sides, the one that it faces.</summary>
        public readonly Side Wall;
        int reserved;
        ulong onCharacter;
        ulong onObject;
    }
    /// <summary>Where a ray first touches a solid.</summary>
    public unsafe partial struct RayHit
    {
        internal int size;
        public readonly FixedVec Position;
        /// <summary>It faces the ray's start.</summary>
        public readonly FixedVec Normal;
        public readonly int Shape;
        public readonly int Surface;
    }
    /// <summary>One of a level's objects, where it starts.</summary>
    public unsafe partial struct LevelObject
    {
        internal int size;
        /// <summary>A level has only crates.</summary>
        public readonly ObjectKind Kind;
        Point min;
        Point max;
        /// <summary>How many must shove it together.</summary>
        public readonly int Pushers;
        int reserved;
    }
    /// <summary>The game's own part of a room, all zero when a level begins. Rollback, hashes and recordings cover it. Keep only integers in it, and no padding.</summary>
    public unsafe partial struct RoomData
    {
        fixed int ints[1024];
    }
    /// <summary>An upright box that falls, stacks, and is shoved and stood on.</summary>
    public unsafe partial struct Crate
    {
        internal int size;
        /// <summary>1 to 64: how many must shove it together. 0 for 1.</summary>
        public int Pushers;
        /// <summary>The centre of its underside.</summary>
        public FixedVec Position;
        /// <summary>Its width and height, each 0.05 to 20 m. 0 for 1 m.</summary>
        public FixedVec Extent;
        /// <summary>Its own, without that of what it rides.</summary>
        public FixedVec Velocity;
        /// <summary>The game's own.</summary>
        public int Code;
        int waiting;
        public readonly ulong Id;
        /// <summary>Where it starts again, once crushed or out of the level.</summary>
        public readonly FixedVec Start;
        int upsideDown;
        int reserved;
    }
    /// <summary>A point or a box that flies until it strikes a solid, a crate, or any character but its owner.</summary>
    public unsafe partial struct Projectile
    {
        internal int size;
        /// <summary>What each tick takes off its upward speed.</summary>
        public int Gravity;
        /// <summary>Its centre.</summary>
        public FixedVec Position;
        public FixedVec Velocity;
        /// <summary>Its width and height, each 0 to 20 m.</summary>
        public FixedVec Extent;
        ulong owner;
        /// <summary>1 to 65,535: for how many more it flies. 0 for 600.</summary>
        public int Ticks;
        /// <summary>0 to 65,535, and the game's own, as is <c>value</c>.</summary>
        public int Code;
        public int Value;
        int reserved;
        /// <summary>The room sets it.</summary>
        public readonly ulong Id;
    }
    /// <summary>What a projectile has struck: a shape, a character or a crate.</summary>
    public unsafe partial struct ProjectileHit
    {
        internal int size;
        /// <summary>Or -1.</summary>
        public readonly int Shape;
        ulong character;
        ulong crate;
        public readonly FixedVec Normal;
    }
    public unsafe partial struct Landing
    {
        internal int size;
        public readonly int Surface;
        public readonly long Tick;
        public readonly FixedVec Position;
        /// <summary>Downward, relative to the ground.</summary>
        public readonly int Speed;
        int reserved;
    }
    /// <summary>An object that the server owns, such as a coin, a shot or a crate. No character's tick knows of it. Clients get the position to the nearest 1/256 m and the angle to 1/1,024 of a turn.</summary>
    public unsafe partial struct Prop
    {
        internal int size;
        /// <summary>Counted up from 1 in each room.</summary>
        public readonly uint Id;
        Point position;
        double angle;
        fixed byte data[16];
    }
    public unsafe partial struct RecorderStats
    {
        internal int size;
        int reserved;
        /// <summary>Written.</summary>
        public readonly long Bytes;
        /// <summary>Recordings that a disk or the cap has cut short.</summary>
        public readonly long Stopped;
    }
    /// <summary>Simulating gave something other than what was recorded, somewhere from <c>first</c> to <c>last</c>.</summary>
    public unsafe partial struct Divergence
    {
        internal int size;
        int reserved;
        /// <summary><c>FOOTHOLD_NO_PLAYER</c> in a room with contact, which has one hash for all.</summary>
        public readonly ulong Player;
        public readonly long First;
        public readonly long Last;
    }
    public unsafe partial struct ClientStats
    {
        internal int size;
        int reserved;
        /// <summary>Predicted, not counting replays.</summary>
        public readonly long Ticks;
        /// <summary>Times that the server's state differed from the prediction.</summary>
        public readonly long Corrections;
        /// <summary>Differences that no lost input explains: always a bug.</summary>
        public readonly long Desyncs;
        public readonly long LateInputs;
        public readonly long LostInputs;
        public readonly long Snapshots;
        public readonly long MalformedMessages;
        public readonly long BytesSent;
        public readonly long BytesReceived;
        long roundTrip;
        long lead;
        long remoteDelay;
        /// <summary>In a room with contact: now, in ticks.</summary>
        public readonly double InputDelay;
        /// <summary>There too: frames in which new data moved the own character over 0.1 m.</summary>
        public readonly long VisibleCorrections;
    }
    /// <summary>A crate or a projectile as this frame should show it.</summary>
    public unsafe partial struct ObjectView
    {
        internal int size;
        public readonly ObjectKind Kind;
        public readonly ulong Id;
        Point position;
        Point extent;
        Point velocity;
        ulong owner;
        /// <summary>The game's own.</summary>
        public readonly int Code;
        /// <summary>Of a crate.</summary>
        public readonly int Pushers;
        int upsideDown;
        int reserved;
    }
    public unsafe partial struct CharacterHit
    {
        internal int size;
        int reserved;
        public readonly ulong Id;
        /// <summary>As it was seen.</summary>
        public readonly FixedArea Body;
        /// <summary>Where a ray enters the body; for an overlap, the feet.</summary>
        public readonly FixedVec Position;
    }
    /// <summary>Totals since the start, but for those of 32 bits, which say how it is now.</summary>
    public unsafe partial struct ServerStats
    {
        internal int size;
        /// <summary>Connected.</summary>
        public readonly int Players;
        /// <summary>Dropped, and free to resume.</summary>
        public readonly int Waiting;
        public readonly int Rooms;
        public readonly long Ticks;
        public readonly long PlayerTicks;
        public readonly long SkippedTicks;
        public readonly long Joins;
        public readonly long Resumes;
        public readonly long Refusals;
        public readonly long Snapshots;
        public readonly long LateInputs;
        public readonly long LostInputs;
        public readonly long MalformedMessages;
        public readonly long BytesSent;
        public readonly long BytesReceived;
        public readonly int Spectators;
        /// <summary>Players who share a connection that someone else opened.</summary>
        public readonly int Guests;
        public readonly long Drops;
        public readonly long Moves;
        public readonly long RoleChanges;
    }
    public unsafe partial struct Gizmo
    {
        internal int size;
        public readonly GizmoKind Kind;
        int isBox;
        /// <summary>sRGB. 255 is opaque.</summary>
        public readonly byte Red;
        /// <summary>sRGB. 255 is opaque.</summary>
        public readonly byte Green;
        /// <summary>sRGB. 255 is opaque.</summary>
        public readonly byte Blue;
        /// <summary>sRGB. 255 is opaque.</summary>
        public readonly byte Alpha;
        Point from;
        Point to;
    }
}
namespace Foothold.Interop
{
    unsafe partial struct Point
    {
        public double X;
        public double Y;
    }
    unsafe partial struct NativeCharacter
    {
        public int Size;
        public int Pressed;
        public long Tick;
        public FixedArea Body;
        public ulong Id;
    }
    unsafe partial struct NativeEvent
    {
        public int Size;
        public int Type;
        public long Tick;
        public int Foot;
        public int Surface;
        public int Speed;
        public int Code;
        public int Value;
        public int Reserved;
        public ulong Other;
        public ulong Object;
        public FixedVec Position;
    }
    unsafe partial struct NativeWorldSource
    {
        public int Size;
        public int ProfileCount;
        public IntPtr Level;
        public IntPtr Config;
        public IntPtr Profiles;
        public IntPtr Rules;
        public IntPtr LevelName;
    }
    unsafe partial struct NativeWorldInfo
    {
        public int Size;
        public int TickRate;
        public int Shapes;
        public int Surfaces;
        public int Markers;
        public int Spawns;
        public int Profiles;
        public int Contact;
        public int Objects;
    }
    unsafe partial struct NativeShape
    {
        public int Size;
        public int Kind;
        public int Geometry;
        public int Layer;
        public int Moves;
        public int PointCount;
        public Point* Points;
        public IntPtr Surface;
        public double Wait;
        public double Phase;
        public int Loops;
        public int HasGravity;
        public double Gravity;
        public Point Wind;
    }
    unsafe partial struct NativeSurface
    {
        public int Size;
        public int Id;
        public double Friction;
        public double Bounce;
        public double FootstepVolume;
        public IntPtr Name;
        public IntPtr Footstep;
        public IntPtr LandingEffect;
        public IntPtr FootstepEffect;
        public double Belt;
    }
    unsafe partial struct NativeMarker
    {
        public int Size;
        public int Id;
        public FixedArea Area;
        public IntPtr Name;
    }
    unsafe partial struct NativeRoomTickInfo
    {
        public int Size;
        public int TickRate;
        public long Tick;
        public RoomData* Data;
        public IntPtr World;
    }
    unsafe partial struct NativeAbilities
    {
        public int Size;
        public int Reserved;
        public IntPtr Version;
        public IntPtr User;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int BeforeMoveCallback(IntPtr user, IntPtr ability);
        public IntPtr BeforeMove;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int AfterMoveCallback(IntPtr user, IntPtr ability);
        public IntPtr AfterMove;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int RoomTickCallback(IntPtr user, IntPtr room);
        public IntPtr RoomTick;
    }
    unsafe partial struct NativeAbilityInfo
    {
        public int Size;
        public int TickRate;
        public long Tick;
        public int Pressed;
        public int PressedJump;
        public GameState* Game;
        public IntPtr World;
        public ulong Id;
        public int Frozen;
        public int GravityScale;
    }
    unsafe partial struct NativeReplayInfo
    {
        public int Size;
        public int LacksAbilities;
        public int ByClient;
        public int CutShort;
        public long First;
        public long Last;
        public long Tick;
        public IntPtr Room;
    }
    unsafe partial struct NativeAttendanceNote
    {
        public int Size;
        public int Kind;
        public long Tick;
        public ulong Player;
        public ulong Party;
        public int Reason;
        public int Reserved;
        public IntPtr Name;
        public IntPtr Transport;
        public IntPtr OtherRoom;
    }
    unsafe partial struct NativeListenOptions
    {
        public int Size;
        public int MaxConnections;
        public int MaxPerAddress;
        public int Reserved;
        public IntPtr KeyFile;
        public IntPtr ServerName;
    }
    unsafe partial struct NativeLink
    {
        public int Size;
        public uint Seed;
        public long Rtt;
        public long Jitter;
        public long Stall;
        public double Loss;
        public double Duplication;
    }
    unsafe partial struct NativeTransportEvent
    {
        public int Size;
        public int Kind;
        public ulong Peer;
        public int Channel;
        public int Reason;
        public IntPtr Data;
        public UIntPtr Length;
    }
    unsafe partial struct NativeTransportCallbacks
    {
        public int Size;
        public int Reserved;
        public IntPtr User;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int DialCallback(IntPtr user, long now, ulong* peer);
        public IntPtr Dial;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int PollCallback(IntPtr user, long now, NativeTransportEvent* @event);
        public IntPtr Poll;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int SendCallback(IntPtr user, ulong peer, int channel, byte* data, UIntPtr length);
        public IntPtr Send;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int CloseCallback(IntPtr user, ulong peer, int reason);
        public IntPtr Close;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int FlushCallback(IntPtr user, long now);
        public IntPtr Flush;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int BacklogCallback(IntPtr user, ulong peer, UIntPtr* bytes);
        public IntPtr Backlog;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void ReleaseCallback(IntPtr user);
        public IntPtr Release;
    }
    unsafe partial struct NativeClientOptions
    {
        public int Size;
        public int Reserved;
        public long Timeout;
        public IntPtr Room;
        public IntPtr Ticket;
        public IntPtr KnownWorld;
        public NativeAbilities* Abilities;
        public IntPtr Recorder;
        public long InputDelay;
        public IntPtr Name;
        public IntPtr JoinData;
        public uint JoinDataLength;
        public int Spectate;
        public int StickFilter;
        public int Spare;
    }
    unsafe partial struct NativeClientInfo
    {
        public int Size;
        public int Status;
        public int Reason;
        public int Degraded;
        public int Draining;
        public int HasConfirmedPosition;
        public Point ConfirmedPosition;
        public IntPtr Room;
        public IntPtr Ticket;
        public IntPtr Refusal;
        public ulong Id;
        public ulong Followed;
        public double DownloadProgress;
    }
    unsafe partial struct NativePlayer
    {
        public int Size;
        public int Exact;
        public ulong Id;
        public Point Position;
        public long Tick;
        public int Aim;
        public int Reserved;
    }
    unsafe partial struct NativeAttendee
    {
        public int Size;
        public int IsSpectator;
        public ulong Id;
        public ulong Party;
        public IntPtr Name;
        public IntPtr Transport;
        public IntPtr PreviousRoom;
        public IntPtr JoinData;
        public IntPtr TokenData;
        public IntPtr Handover;
        public uint JoinDataLength;
        public uint TokenDataLength;
        public uint HandoverLength;
        public int IsConnected;
    }
    unsafe partial struct NativeHooks
    {
        public int Size;
        public int Reserved;
        public IntPtr User;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnOpenCallback(IntPtr user, IntPtr room, IntPtr* game);
        public IntPtr OnOpen;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void OnCloseCallback(IntPtr game);
        public IntPtr OnClose;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnLevelCallback(IntPtr game, IntPtr room);
        public IntPtr OnLevel;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnJoinCallback(IntPtr game, IntPtr room, ulong player);
        public IntPtr OnJoin;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnResumeCallback(IntPtr game, IntPtr room, ulong player);
        public IntPtr OnResume;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnLeaveCallback(IntPtr game, IntPtr room, ulong player, int reason);
        public IntPtr OnLeave;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnMessageCallback(IntPtr game, IntPtr room, ulong player, byte* data, UIntPtr length);
        public IntPtr OnMessage;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnEventCallback(IntPtr game, IntPtr room, ulong id, NativeEvent* @event);
        public IntPtr OnEvent;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnExitCallback(IntPtr game, IntPtr room, ulong id, int marker);
        public IntPtr OnExit;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnEnterCallback(IntPtr game, IntPtr room, ulong id, int marker);
        public IntPtr OnEnter;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnStepCallback(IntPtr game, IntPtr room, ulong id);
        public IntPtr OnStep;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnBumpCallback(IntPtr game, IntPtr room, ulong id, uint prop);
        public IntPtr OnBump;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnTickCallback(IntPtr game, IntPtr room);
        public IntPtr OnTick;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnJoinRequestCallback(IntPtr game, IntPtr room, NativeAttendee* applicant);
        public IntPtr OnJoinRequest;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnSpectatorJoinCallback(IntPtr game, IntPtr room, ulong spectator);
        public IntPtr OnSpectatorJoin;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnSpectatorLeaveCallback(IntPtr game, IntPtr room, ulong spectator, int reason);
        public IntPtr OnSpectatorLeave;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnDropCallback(IntPtr game, IntPtr room, ulong person);
        public IntPtr OnDrop;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnRefusedCallback(IntPtr game, IntPtr room, ulong person, int reason, [MarshalAs(UnmanagedType.LPUTF8Str)] string detail);
        public IntPtr OnRefused;
    }
    unsafe partial struct NativeRoomInfo
    {
        public int Size;
        public int TickRate;
        public long Tick;
        public IntPtr Name;
        public IntPtr World;
    }
    unsafe partial struct NativePropBody
    {
        public int Size;
        public int Round;
        public double Width;
        public double Height;
        public double Mass;
        public double Friction;
        public double Bounce;
        public double GravityScale;
    }
    unsafe partial struct NativeNotice
    {
        public int Size;
        public int Kind;
        public ulong Player;
        public long Skipped;
        public int Reason;
        public int Reserved;
        public IntPtr Room;
        public IntPtr Detail;
        public IntPtr Name;
    }
    unsafe partial struct NativeFurtherTransport
    {
        public int Size;
        public int IsSecure;
        public IntPtr Name;
        public IntPtr User;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OpenCallback(IntPtr user, IntPtr* transport);
        public IntPtr Open;
    }
    unsafe partial struct NativeServerOptions
    {
        public int Size;
        public int RoomSize;
        public int MaxPlayers;
        public int Threads;
        public int SnapshotRate;
        public int SnapshotBytes;
        public int AiCharacters;
        public int Reserved;
        public Point View;
        public long Grace;
        public long Timeout;
        public long ResumeTime;
        public long MaxRewind;
        public long FirstTick;
        public NativeAbilities* Abilities;
        public NativeHooks* Hooks;
        public IntPtr NoticeUser;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int OnNoticeCallback(IntPtr user, NativeNotice* notice);
        public IntPtr OnNotice;
        public IntPtr Recorder;
        public int RoomSpectators;
        public int MaxSpectators;
        public int LocalPlayers;
        public int TransportCount;
        public NativeFurtherTransport* Transports;
    }
    unsafe partial struct NativeGameTools
    {
        public int Size;
        public int Bots;
        public IntPtr World;
        public NativeServerOptions* Server;
        public IntPtr Buttons;
        public int ButtonCount;
        public int Reserved;
        public IntPtr User;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int PlayBotCallback(IntPtr user, int index, IntPtr client, CharacterInput* input);
        public IntPtr PlayBot;
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate int DrawCallback(IntPtr user, IntPtr client, IntPtr overlay);
        public IntPtr Draw;
    }
    unsafe partial struct NativeTokenClaims
    {
        public int Size;
        public int WatchOnly;
        public ulong Player;
        public long ValidFor;
        public IntPtr Room;
        public IntPtr Server;
        public IntPtr Name;
        public IntPtr Data;
        public uint DataLength;
        public int LocalPlayers;
    }
    static unsafe class Native
    {
        #if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
        #elif FOOTHOLD_DEDICATED && FOOTHOLD_WINDOW
        const string Library = "foothold_window";
        #elif FOOTHOLD_DEDICATED
        const string Library = "foothold_dedicated";
        #else
        const string Library = "foothold";
        #endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;
        public const int FOOTHOLD_ZERO = -1;
        public const int FOOTHOLD_METRE = 65536;
        public const int FOOTHOLD_METRE_PER_TICK = 16777216;
        public const int FOOTHOLD_ONE = 65536;
        public const int FOOTHOLD_DEGREE = 100;
        public const int FOOTHOLD_NO_ID = -1;
        public const ulong FOOTHOLD_NO_PLAYER = 18446744069414584320;
        public const ulong FOOTHOLD_NO_OBJECT = 18446744073709551615;
        public const int FOOTHOLD_FULL_AXIS = 100;
        public const int FOOTHOLD_MAX_CONTACT_CHARACTERS = 64;
        public const int FOOTHOLD_MAX_CRATES = 128;
        public const int FOOTHOLD_MAX_PROJECTILES = 256;
        public const int FOOTHOLD_MAX_MESSAGE_BYTES = 1024;
        public const int FOOTHOLD_MAX_NAME_BYTES = 64;
        public const int FOOTHOLD_MAX_JOIN_DATA_BYTES = 400;
        public const int FOOTHOLD_MAX_LOCAL_PLAYERS = 8;
        public const int FOOTHOLD_MAX_TRANSPORT_BYTES = 1141;
        public const int FOOTHOLD_MAX_CHARACTERS = 256;
        public const int FOOTHOLD_MAX_TOKEN_BYTES = 1280;
        [DllImport(Library, CallingConvention = Cdecl)] public static extern IntPtr foothold_version();
        [DllImport(Library, CallingConvention = Cdecl)] public static extern IntPtr foothold_last_error();
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_fail([MarshalAs(UnmanagedType.LPUTF8Str)] string message);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_size_of([MarshalAs(UnmanagedType.LPUTF8Str)] string type, uint* size);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern long foothold_now();
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_to_position(Point metres, FixedVec* position);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_to_velocity(Point metresPerSecond, int tickRate, FixedVec* velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_to_axis(double tilt, int* axis);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_to_aim(Point direction, int* aim);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_direction_of(int aim, FixedVec* direction);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_length_of(FixedVec vector, int* length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_state_hash(CharacterState* state, ulong* hash);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_load(NativeWorldSource* paths, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_parse(NativeWorldSource* texts, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_share(IntPtr world, IntPtr* shared);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_destroy(IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_get_info(IntPtr world, NativeWorldInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_body(IntPtr world, FixedVec feet, int profile, FixedArea* body);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_body_of(IntPtr world, CharacterState* state, FixedArea* body);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_shape(IntPtr world, int id, NativeShape* shape);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_shape_offset(IntPtr world, int id, long tick, FixedVec* offset);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_object(IntPtr world, int index, LevelObject* @object);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_surface(IntPtr world, int id, NativeSurface* surface);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_marker(IntPtr world, int id, NativeMarker* marker);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_marker_property(IntPtr world, int id, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, IntPtr* value);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_marker_touching(IntPtr world, FixedArea area, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, int* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_markers_named(IntPtr world, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, int* ids, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_world_shapes_within(IntPtr world, FixedArea area, int* ids, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_get_info(IntPtr room, NativeRoomTickInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_per_second(IntPtr room, int distance, int* speed);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_character(IntPtr room, int index, NativeCharacter* character, CharacterState* state, GroundReport* ground, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_event(IntPtr room, ulong id, int index, NativeEvent* @event);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_crate(IntPtr room, int index, Crate* crate);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_projectile(IntPtr room, int index, Projectile* projectile);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_hit(IntPtr room, int index, Projectile* projectile, ProjectileHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_is_pressed(IntPtr room, [MarshalAs(UnmanagedType.LPUTF8Str)] string marker);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_cast_ray(IntPtr room, FixedVec from, FixedVec to, RayHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_launch(IntPtr room, ulong id, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_teleport(IntPtr room, ulong id, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_set_spawn(IntPtr room, ulong id, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_respawn(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_freeze(IntPtr room, ulong id, long until);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_set_game_state(IntPtr room, ulong id, GameState* game);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_add_crate(IntPtr room, Crate* crate, ulong* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_add_projectile(IntPtr room, Projectile* projectile, ulong* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_remove(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_switch_shape(IntPtr room, int shape, int on);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_run_path(IntPtr room, int shape, int running);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_random(IntPtr room, int low, int high, int* number);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_tick_emit(IntPtr room, int code, int value, FixedVec position);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_get_info(IntPtr ability, NativeAbilityInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_input(IntPtr ability, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_set_input(IntPtr ability, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_state(IntPtr ability, CharacterState* state);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_ground(IntPtr ability, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_event(IntPtr ability, int index, NativeEvent* @event);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_per_second(IntPtr ability, int distance, int* speed);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_touching(IntPtr ability, [MarshalAs(UnmanagedType.LPUTF8Str)] string marker, int* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_character(IntPtr ability, int index, NativeCharacter* character, CharacterState* state, GroundReport* ground, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_crate(IntPtr ability, int index, Crate* crate);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_room_data(IntPtr ability, RoomData** roomData);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_cast_ray(IntPtr ability, FixedVec from, FixedVec to, RayHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_fits(IntPtr ability, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_jump(IntPtr ability);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_launch(IntPtr ability, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_set_velocity(IntPtr ability, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_teleport(IntPtr ability, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_set_spawn(IntPtr ability, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_set_profile(IntPtr ability, int profile);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_respawn(IntPtr ability);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_move_by(IntPtr ability, FixedVec offset, FixedVec* moved);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_warp_by(IntPtr ability, FixedVec offset);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_add_wind(IntPtr ability, FixedVec wind);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_set_gravity_scale(IntPtr ability, int scale);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_ability_emit(IntPtr ability, int code, int value);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_create(IntPtr world, NativeAbilities* abilities, IntPtr* controller);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_destroy(IntPtr controller);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_start(IntPtr controller, FixedVec feet, FixedVec velocity, long tick, CharacterState* state);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_spawn(IntPtr controller, int index, long tick, CharacterState* state);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_step(IntPtr controller, CharacterState* state, CharacterInput* input, long tick, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_event(IntPtr controller, int index, NativeEvent* @event);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_teleport(IntPtr controller, CharacterState* state, FixedVec feet, long tick);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_set_spawn(IntPtr controller, CharacterState* state, FixedVec feet, long tick);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_set_profile(IntPtr controller, CharacterState* state, int profile, long tick);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_launch(IntPtr controller, CharacterState* state, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_respawn(IntPtr controller, CharacterState* state, long tick);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_report(IntPtr controller, CharacterState* state, long tick, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_probe(IntPtr controller, FixedVec feet, long tick, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_cast_ray(IntPtr controller, FixedVec from, FixedVec to, long tick, RayHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_predict_fall(IntPtr controller, CharacterState* state, CharacterInput* input, long tick, int maxTicks, Landing* landing);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_switch_shape(IntPtr controller, int shape, int on, long from);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_controller_forget_switches(IntPtr controller, long before);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_recorder_create([MarshalAs(UnmanagedType.LPUTF8Str)] string folder, ulong maxBytes, IntPtr* recorder);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_recorder_destroy(IntPtr recorder);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_recorder_get_stats(IntPtr recorder, RecorderStats* stats);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_open([MarshalAs(UnmanagedType.LPUTF8Str)] string path, NativeAbilities* abilities, IntPtr* replay);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_destroy(IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_get_info(IntPtr replay, NativeReplayInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_step(IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_seek(IntPtr replay, long tick);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_find_divergence(IntPtr replay, Divergence* divergence);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_world(IntPtr replay, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_is_on(IntPtr replay, int shape, int* on);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_shape_offset(IntPtr replay, int shape, FixedVec* offset);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_character(IntPtr replay, int index, ulong* id, CharacterState* state, GroundReport* ground, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_event(IntPtr replay, int character, int index, NativeEvent* @event);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_attendance(IntPtr replay, int index, NativeAttendanceNote* note);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_crate(IntPtr replay, int index, Crate* crate);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_projectile(IntPtr replay, int index, Projectile* projectile);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_replay_room_data(IntPtr replay, RoomData** roomData);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_transport_destroy(IntPtr transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern IntPtr foothold_reason_text(int reason);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_udp_connect([MarshalAs(UnmanagedType.LPUTF8Str)] string address, [MarshalAs(UnmanagedType.LPUTF8Str)] string token, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_udp_listen([MarshalAs(UnmanagedType.LPUTF8Str)] string address, NativeListenOptions* options, int* port, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_memory_network_create(IntPtr* network);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_memory_network_destroy(IntPtr network);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_memory_network_server(IntPtr network, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_memory_network_client(IntPtr network, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_link_named([MarshalAs(UnmanagedType.LPUTF8Str)] string name, NativeLink* link);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_transport_simulate(IntPtr inner, NativeLink* link, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_transport_create(NativeTransportCallbacks* callbacks, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_transport_encrypt_client(IntPtr inner, [MarshalAs(UnmanagedType.LPUTF8Str)] string token, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_transport_encrypt_server(IntPtr inner, [MarshalAs(UnmanagedType.LPUTF8Str)] string keyFile, [MarshalAs(UnmanagedType.LPUTF8Str)] string serverName, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_create(IntPtr transport, NativeClientOptions* options, IntPtr* client);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_destroy(IntPtr client);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_set_input(IntPtr client, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_update(IntPtr client, long now);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_send(IntPtr client, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_set_prediction(IntPtr client, int on);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_suspend(IntPtr client);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_add_local_player(IntPtr client, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, byte* data, UIntPtr length, IntPtr* added);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_follow(IntPtr client, ulong player);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_look_at(IntPtr client, Point place);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_get_info(IntPtr client, NativeClientInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_get_stats(IntPtr client, ClientStats* stats);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_world(IntPtr client, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_controller(IntPtr client, IntPtr* controller);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_shape(IntPtr client, int shape, Point* offset, int* on);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_self(IntPtr client, NativePlayer* player, CharacterState* state, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_other(IntPtr client, int index, NativePlayer* player, CharacterState* state, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_room_player(IntPtr client, int index, ulong* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_name_of(IntPtr client, ulong id, IntPtr* name);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_prop(IntPtr client, int index, Prop* prop);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_object(IntPtr client, int index, ObjectView* @object);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_room_data(IntPtr client, RoomData** roomData);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_event(IntPtr client, int index, int* kind, ulong* player, NativeEvent* @event);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_client_message(IntPtr client, int index, byte** data, UIntPtr* length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_get_info(IntPtr room, NativeRoomInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_controller(IntPtr room, IntPtr* controller);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_characters(IntPtr room, ulong* ids, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_character(IntPtr room, ulong id, NativeCharacter* character, CharacterState* state, GroundReport* ground, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_teleport(IntPtr room, ulong id, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_launch(IntPtr room, ulong id, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_push(IntPtr room, ulong id, FixedVec change);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_freeze(IntPtr room, ulong id, long until);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_respawn(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_spawn(IntPtr room, ulong id, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_profile(IntPtr room, ulong id, int profile);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_game_state(IntPtr room, ulong id, GameState* game);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_add_ai(IntPtr room, FixedVec feet, ulong* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_input(IntPtr room, ulong id, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_kick(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_refuse(IntPtr room, [MarshalAs(UnmanagedType.LPUTF8Str)] string reason);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_attendees(IntPtr room, ulong* ids, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_attendee(IntPtr room, ulong id, NativeAttendee* attendee);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_name(IntPtr room, ulong id, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_make_spectator(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_make_player(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_move(IntPtr room, ulong id, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_overlapping(IntPtr room, FixedArea area, ulong* viewer, CharacterHit* hits, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_cast_ray(IntPtr room, FixedVec from, FixedVec to, ulong* viewer, CharacterHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_switch_shape(IntPtr room, int shape, int on, long from);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_is_on(IntPtr room, int shape, int* on);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_change_level(IntPtr room, IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_crate(IntPtr room, int index, Crate* crate);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_projectile(IntPtr room, int index, Projectile* projectile);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_get_data(IntPtr room, RoomData** roomData);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_data(IntPtr room, UIntPtr offset, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_add_prop(IntPtr room, Prop* prop, NativePropBody* body, uint* id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_prop(IntPtr room, uint id, Prop* prop);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_prop(IntPtr room, Prop* prop);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_set_prop_velocity(IntPtr room, uint id, Point velocity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_remove_prop(IntPtr room, uint id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_send(IntPtr room, ulong id, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_room_broadcast(IntPtr room, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_server_create(IntPtr world, IntPtr transport, NativeServerOptions* options, IntPtr* server);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_server_destroy(IntPtr server);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_server_update(IntPtr server, long now, long* next);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_server_drain(IntPtr server);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_server_get_stats(IntPtr server, ServerStats* stats);
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_run_dedicated_server(int argc, IntPtr* argv, IntPtr world, NativeServerOptions* options, int* exitStatus);
        #endif
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_overlay_box(IntPtr overlay, Point corner, Point opposite, uint colour);
        #endif
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_overlay_line(IntPtr overlay, Point from, Point to, double width, uint colour);
        #endif
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_overlay_text(IntPtr overlay, Point bottomCentre, [MarshalAs(UnmanagedType.LPUTF8Str)] string words, uint colour);
        #endif
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_overlay_caption(IntPtr overlay, [MarshalAs(UnmanagedType.LPUTF8Str)] string words, uint colour);
        #endif
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_overlay_colour_of(IntPtr overlay, ulong character, uint* colour);
        #endif
        #if FOOTHOLD_DEDICATED
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_run_tools(int argc, IntPtr* argv, NativeGameTools* game, int* exitStatus);
        #endif
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_gizmos_create(IntPtr* gizmos);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_gizmos_destroy(IntPtr gizmos);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_gizmos_update(IntPtr gizmos, IntPtr controller, CharacterState* state, long lastTick, Point position, CharacterInput* input, Point* confirmed);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_gizmos_get(IntPtr gizmos, int index, Gizmo* gizmo);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_key_load([MarshalAs(UnmanagedType.LPUTF8Str)] string keyFile, IntPtr* key);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_key_destroy(IntPtr key);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int foothold_key_issue_token(IntPtr key, NativeTokenClaims* claims, byte* token, UIntPtr capacity);
        public static readonly Dictionary<string, Type> Structs = new Dictionary<string, Type>
        {
            ["foothold_vector"] = typeof(FixedVec),
            ["foothold_area"] = typeof(FixedArea),
            ["foothold_point"] = typeof(Point),
            ["foothold_input"] = typeof(CharacterInput),
            ["foothold_game_state"] = typeof(GameState),
            ["foothold_state"] = typeof(CharacterState),
            ["foothold_ground"] = typeof(GroundReport),
            ["foothold_character"] = typeof(NativeCharacter),
            ["foothold_ray_hit"] = typeof(RayHit),
            ["foothold_event"] = typeof(NativeEvent),
            ["foothold_world_source"] = typeof(NativeWorldSource),
            ["foothold_world_info"] = typeof(NativeWorldInfo),
            ["foothold_shape"] = typeof(NativeShape),
            ["foothold_level_object"] = typeof(LevelObject),
            ["foothold_surface"] = typeof(NativeSurface),
            ["foothold_marker"] = typeof(NativeMarker),
            ["foothold_room_data"] = typeof(RoomData),
            ["foothold_crate"] = typeof(Crate),
            ["foothold_projectile"] = typeof(Projectile),
            ["foothold_projectile_hit"] = typeof(ProjectileHit),
            ["foothold_room_tick_info"] = typeof(NativeRoomTickInfo),
            ["foothold_abilities"] = typeof(NativeAbilities),
            ["foothold_ability_info"] = typeof(NativeAbilityInfo),
            ["foothold_landing"] = typeof(Landing),
            ["foothold_prop"] = typeof(Prop),
            ["foothold_recorder_stats"] = typeof(RecorderStats),
            ["foothold_replay_info"] = typeof(NativeReplayInfo),
            ["foothold_divergence"] = typeof(Divergence),
            ["foothold_attendance_note"] = typeof(NativeAttendanceNote),
            ["foothold_listen_options"] = typeof(NativeListenOptions),
            ["foothold_link"] = typeof(NativeLink),
            ["foothold_transport_event"] = typeof(NativeTransportEvent),
            ["foothold_transport_callbacks"] = typeof(NativeTransportCallbacks),
            ["foothold_client_options"] = typeof(NativeClientOptions),
            ["foothold_client_info"] = typeof(NativeClientInfo),
            ["foothold_client_stats"] = typeof(ClientStats),
            ["foothold_player"] = typeof(NativePlayer),
            ["foothold_object"] = typeof(ObjectView),
            ["foothold_attendee"] = typeof(NativeAttendee),
            ["foothold_hooks"] = typeof(NativeHooks),
            ["foothold_room_info"] = typeof(NativeRoomInfo),
            ["foothold_character_hit"] = typeof(CharacterHit),
            ["foothold_prop_body"] = typeof(NativePropBody),
            ["foothold_notice"] = typeof(NativeNotice),
            ["foothold_further_transport"] = typeof(NativeFurtherTransport),
            ["foothold_server_options"] = typeof(NativeServerOptions),
            ["foothold_server_stats"] = typeof(ServerStats),
            ["foothold_game_tools"] = typeof(NativeGameTools),
            ["foothold_gizmo"] = typeof(Gizmo),
            ["foothold_token_claims"] = typeof(NativeTokenClaims),
        };
    }
}
