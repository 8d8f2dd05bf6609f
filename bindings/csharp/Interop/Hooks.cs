using System;
using System.Runtime.InteropServices;
using AOT;

namespace Foothold.Interop
{
    /// <summary>Passes a room's native hooks on to its <see cref="GameRules"/>.</summary>
    static unsafe class Hooks
    {
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate int OpenHook(IntPtr user, IntPtr room, IntPtr* game);
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate void CloseHook(IntPtr game);
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate int RoomHook(IntPtr game, IntPtr room);
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate int PlayerHook(IntPtr game, IntPtr room, ulong id);
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate int NumberHook(IntPtr game, IntPtr room, ulong id, int number);
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate int MessageHook(IntPtr game, IntPtr room, ulong id, byte* data, UIntPtr length);
        [UnmanagedFunctionPointer(Native.Cdecl)]
        delegate int EventHook(IntPtr game, IntPtr room, ulong id, NativeEvent* native);

        static readonly OpenHook Open = OnOpen;
        static readonly CloseHook Close = OnClose;
        static readonly RoomHook Level = OnLevel, Tick = OnTick;
        static readonly PlayerHook Join = OnJoin, Resume = OnResume, Step = OnStep;
        static readonly NumberHook Leave = OnLeave, Exit = OnExit, Enter = OnEnter, Bump = OnBump;
        static readonly MessageHook Message = OnMessage;
        static readonly EventHook Event = OnEvent;

        /// <summary>The user is a <see cref="ServerOptions.MakeRules"/>.</summary>
        public static NativeHooks ToNative(IntPtr user) => new NativeHooks
        {
            Size = sizeof(NativeHooks),
            User = user,
            OnOpen = Marshal.GetFunctionPointerForDelegate(Open),
            OnClose = Marshal.GetFunctionPointerForDelegate(Close),
            OnLevel = Marshal.GetFunctionPointerForDelegate(Level),
            OnJoin = Marshal.GetFunctionPointerForDelegate(Join),
            OnResume = Marshal.GetFunctionPointerForDelegate(Resume),
            OnLeave = Marshal.GetFunctionPointerForDelegate(Leave),
            OnMessage = Marshal.GetFunctionPointerForDelegate(Message),
            OnEvent = Marshal.GetFunctionPointerForDelegate(Event),
            OnExit = Marshal.GetFunctionPointerForDelegate(Exit),
            OnEnter = Marshal.GetFunctionPointerForDelegate(Enter),
            OnStep = Marshal.GetFunctionPointerForDelegate(Step),
            OnBump = Marshal.GetFunctionPointerForDelegate(Bump),
            OnTick = Marshal.GetFunctionPointerForDelegate(Tick),
        };

        static GameRules Of(IntPtr game) => Calls.Target<GameRules>(game);
        static FootholdWorld WorldOf(IntPtr game) => Of(game).Room.World;

        [MonoPInvokeCallback(typeof(OpenHook))]
        static int OnOpen(IntPtr user, IntPtr room, IntPtr* game)
        {
            try
            {
                GameRules rules = Calls.Target<Func<GameRules>>(user)();
                if (rules == null || rules.Room != null)
                    throw new InvalidOperationException("MakeRules must make new rules for each room.");
                rules.Room = new GameRoom(room);
                *game = GCHandle.ToIntPtr(GCHandle.Alloc(rules));
            }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(CloseHook))]
        static void OnClose(IntPtr game)
        {
            GameRules rules = Of(game);
            GCHandle.FromIntPtr(game).Free();
            try
            {
                using (rules.Room.World) rules.OnClose();
            }
            catch (Exception) { }  // There is no room left to fail.
        }

        [MonoPInvokeCallback(typeof(RoomHook))]
        static int OnLevel(IntPtr game, IntPtr room)
        {
            try
            {
                Of(game).Room.ReadLevel();
                Of(game).OnLevel();
            }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(PlayerHook))]
        static int OnJoin(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnJoin(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(PlayerHook))]
        static int OnResume(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnResume(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NumberHook))]
        static int OnLeave(IntPtr game, IntPtr room, ulong id, int reason)
        {
            try { Of(game).OnLeave(id, (Reason)reason); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(MessageHook))]
        static int OnMessage(IntPtr game, IntPtr room, ulong id, byte* data, UIntPtr length)
        {
            try { Of(game).OnMessage(id, Calls.Copy(data, length, Of(game).Room.Message)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(EventHook))]
        static int OnEvent(IntPtr game, IntPtr room, ulong id, NativeEvent* native)
        {
            try { Of(game).OnEvent(id, new CharacterEvent(*native, WorldOf(game).TickRate, WorldOf(game))); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NumberHook))]
        static int OnExit(IntPtr game, IntPtr room, ulong id, int marker)
        {
            try { Of(game).OnExit(id, WorldOf(game).GetMarker(marker)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NumberHook))]
        static int OnEnter(IntPtr game, IntPtr room, ulong id, int marker)
        {
            try { Of(game).OnEnter(id, WorldOf(game).GetMarker(marker)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(PlayerHook))]
        static int OnStep(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnStep(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NumberHook))]
        static int OnBump(IntPtr game, IntPtr room, ulong id, int prop)
        {
            try { Of(game).OnBump(id, (uint)prop); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(RoomHook))]
        static int OnTick(IntPtr game, IntPtr room)
        {
            try { Of(game).OnTick(); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }
    }
}
