using System;
using System.Runtime.InteropServices;
using System.Text;

#if !UNITY_5_3_OR_NEWER
namespace AOT
{
    /// <summary>Unity has its own. Ahead-of-time compilers look for the name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
#endif

namespace Foothold.Interop
{
    /// <summary>Turns results into exceptions, and a callback's exceptions into results.</summary>
    static unsafe class Calls
    {
        public const int Ok = 0;
        public const int None = 1;

        [ThreadStatic] static Exception thrown;

        /// <summary>False for <c>FOOTHOLD_NONE</c>.</summary>
        public static bool Check(int result)
        {
            if (result >= Ok) return result == Ok;
            var code = (ErrorCode)result;
            Exception cause = code == ErrorCode.Callback ? thrown : null;
            thrown = null;
            throw new FootholdException(code, Text(Native.foothold_last_error()), cause);
        }

        /// <summary>Every callback catches with this: no exception may unwind through native frames.</summary>
        public static int Fail(Exception error)
        {
            thrown = error;
            try { return Native.foothold_fail(error.ToString()); }
            catch (Exception) { return (int)ErrorCode.Callback; }
        }

        public static T Target<T>(IntPtr user) => (T)GCHandle.FromIntPtr(user).Target;

        public static string Text(IntPtr utf8)
        {
            int length = 0;
            while (((byte*)utf8)[length] != 0) length++;
            return Encoding.UTF8.GetString((byte*)utf8, length);
        }

        /// <summary>Copies native bytes to the start of a buffer.</summary>
        public static ArraySegment<byte> Copy(byte* data, UIntPtr length, byte[] buffer)
        {
            Marshal.Copy((IntPtr)data, buffer, 0, (int)length);
            return new ArraySegment<byte>(buffer, 0, (int)length);
        }

        public static byte[] Copy(IntPtr data, int length)
        {
            var bytes = new byte[length];
            if (length > 0) Marshal.Copy(data, bytes, 0, length);
            return bytes;
        }

        public static ulong? PlayerOrNull(ulong id) => id != Native.FOOTHOLD_NO_PLAYER ? id : (ulong?)null;
        public static ulong? ObjectOrNull(ulong id) => id != Native.FOOTHOLD_NO_OBJECT ? id : (ulong?)null;

        public static long Microseconds(TimeSpan time) => time.Ticks / 10;
        public static TimeSpan Time(long microseconds) => new TimeSpan(microseconds * 10);

        public static FixedVec Position(Vec2 metres)
        {
            FixedVec position;
            Check(Native.foothold_to_position(metres, &position));
            return position;
        }

        public static FixedVec Velocity(Vec2 metresPerSecond, int tickRate)
        {
            FixedVec velocity;
            Check(Native.foothold_to_velocity(metresPerSecond, tickRate, &velocity));
            return velocity;
        }
    }
}
