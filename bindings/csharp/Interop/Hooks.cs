using System;
using System.Runtime.InteropServices;
using AOT;

namespace Foothold.Interop
{
    /// <summary>Passes a room's native hooks on to its <see cref="GameRules"/>.</summary>
    static unsafe class Hooks
    {
        static readonly NativeHooks.OnOpenCallback Open = OnOpen;
        static readonly NativeHooks.OnCloseCallback Close = OnClose;
        static readonly NativeHooks.OnLevelCallback Level = OnLevel;
        static readonly NativeHooks.OnJoinCallback Join = OnJoin;
        static readonly NativeHooks.OnResumeCallback Resume = OnResume;
        static readonly NativeHooks.OnLeaveCallback Leave = OnLeave;
        static readonly NativeHooks.OnMessageCallback Message = OnMessage;
        static readonly NativeHooks.OnEventCallback Event = OnEvent;
        static readonly NativeHooks.OnExitCallback Exit = OnExit;
        static readonly NativeHooks.OnEnterCallback Enter = OnEnter;
        static readonly NativeHooks.OnStepCallback Step = OnStep;
        static readonly NativeHooks.OnBumpCallback Bump = OnBump;
        static readonly NativeHooks.OnTickCallback Tick = OnTick;
        static readonly NativeHooks.OnJoinRequestCallback JoinRequest = OnJoinRequest;
        static readonly NativeHooks.OnSpectatorJoinCallback SpectatorJoin = OnSpectatorJoin;
        static readonly NativeHooks.OnSpectatorLeaveCallback SpectatorLeave = OnSpectatorLeave;
        static readonly NativeHooks.OnDropCallback Drop = OnDrop;
        static readonly NativeHooks.OnRefusedCallback Refused = OnRefused;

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
            OnJoinRequest = Marshal.GetFunctionPointerForDelegate(JoinRequest),
            OnSpectatorJoin = Marshal.GetFunctionPointerForDelegate(SpectatorJoin),
            OnSpectatorLeave = Marshal.GetFunctionPointerForDelegate(SpectatorLeave),
            OnDrop = Marshal.GetFunctionPointerForDelegate(Drop),
            OnRefused = Marshal.GetFunctionPointerForDelegate(Refused),
        };

        static GameRules Of(IntPtr game) => Calls.Target<GameRules>(game);
        static FootholdWorld WorldOf(IntPtr game) => Of(game).Room.World;

        [MonoPInvokeCallback(typeof(NativeHooks.OnOpenCallback))]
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

        [MonoPInvokeCallback(typeof(NativeHooks.OnCloseCallback))]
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

        [MonoPInvokeCallback(typeof(NativeHooks.OnLevelCallback))]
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

        [MonoPInvokeCallback(typeof(NativeHooks.OnJoinCallback))]
        static int OnJoin(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnJoin(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnResumeCallback))]
        static int OnResume(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnResume(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnLeaveCallback))]
        static int OnLeave(IntPtr game, IntPtr room, ulong id, int reason)
        {
            try { Of(game).OnLeave(id, (Reason)reason); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnMessageCallback))]
        static int OnMessage(IntPtr game, IntPtr room, ulong id, byte* data, UIntPtr length)
        {
            try { Of(game).OnMessage(id, Calls.Copy(data, length, Of(game).Room.Message)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnEventCallback))]
        static int OnEvent(IntPtr game, IntPtr room, ulong id, NativeEvent* native)
        {
            try { Of(game).OnEvent(id, new CharacterEvent(*native, WorldOf(game).TickRate, WorldOf(game))); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnExitCallback))]
        static int OnExit(IntPtr game, IntPtr room, ulong id, int marker)
        {
            try { Of(game).OnExit(id, WorldOf(game).GetMarker(marker)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnEnterCallback))]
        static int OnEnter(IntPtr game, IntPtr room, ulong id, int marker)
        {
            try { Of(game).OnEnter(id, WorldOf(game).GetMarker(marker)); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnStepCallback))]
        static int OnStep(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnStep(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnBumpCallback))]
        static int OnBump(IntPtr game, IntPtr room, ulong id, uint prop)
        {
            try { Of(game).OnBump(id, prop); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnTickCallback))]
        static int OnTick(IntPtr game, IntPtr room)
        {
            try { Of(game).OnTick(); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnJoinRequestCallback))]
        static int OnJoinRequest(IntPtr game, IntPtr room, NativeAttendee* applicant)
        {
            try
            {
                string refusal = Of(game).OnJoinRequest(new Attendee(*applicant));
                if (refusal != null) Calls.Check(Native.foothold_room_refuse(room, refusal));
            }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnSpectatorJoinCallback))]
        static int OnSpectatorJoin(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnSpectatorJoin(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnSpectatorLeaveCallback))]
        static int OnSpectatorLeave(IntPtr game, IntPtr room, ulong id, int reason)
        {
            try { Of(game).OnSpectatorLeave(id, (Reason)reason); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnDropCallback))]
        static int OnDrop(IntPtr game, IntPtr room, ulong id)
        {
            try { Of(game).OnDrop(id); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }

        [MonoPInvokeCallback(typeof(NativeHooks.OnRefusedCallback))]
        static int OnRefused(IntPtr game, IntPtr room, ulong id, int reason, string detail)
        {
            try { Of(game).OnRefused(id, (Reason)reason, detail); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }
    }
}
