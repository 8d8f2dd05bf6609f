using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Foothold.Interop
{
    /// <summary>
    /// A native handle, and the objects that its callbacks need. It has no finalizer, since destroying a
    /// client or a server runs the game's code, which must not happen on the finalizer's thread.
    /// </summary>
    sealed class Owned : IDisposable
    {
        readonly string name;
        readonly Func<IntPtr, int> destroy;
        readonly List<GCHandle> users = new List<GCHandle>();
        IntPtr handle;

        public Owned(string name, Func<IntPtr, int> destroy)
        {
            Layouts.Check();
            this.name = name;
            this.destroy = destroy;
        }

        public bool IsAlive => handle != IntPtr.Zero;

        public IntPtr Handle
        {
            get
            {
                if (!IsAlive) throw new ObjectDisposedException(name);
                return handle;
            }
        }

        /// <summary>A callback's <c>user</c>, which lasts as long as the handle.</summary>
        public IntPtr Keep(object target)
        {
            users.Add(GCHandle.Alloc(target));
            return GCHandle.ToIntPtr(users[users.Count - 1]);
        }

        /// <summary>Takes over what a function made, or throws its error.</summary>
        public Owned Adopt(int result, IntPtr made)
        {
            handle = made;
            if (!IsAlive) FreeUsers();
            Calls.Check(result);
            return this;
        }

        /// <summary>Its callbacks' objects then last as long as the other's handle.</summary>
        public void PassUsersTo(Owned heir)
        {
            heir.users.AddRange(users);
            users.Clear();
        }

        /// <summary>For a function that takes the handle.</summary>
        public IntPtr GiveAway()
        {
            IntPtr given = Handle;
            handle = IntPtr.Zero;
            return given;
        }

        public void Dispose()
        {
            if (!IsAlive) return;
            IntPtr doomed = GiveAway();
            int result = destroy(doomed);
            if (result == (int)ErrorCode.Busy) handle = doomed;
            else FreeUsers();
            Calls.Check(result);
        }

        void FreeUsers()
        {
            foreach (GCHandle user in users) user.Free();
            users.Clear();
        }
    }

    /// <summary>What one call's structs point to: UTF-8 copies of strings, and arrays.</summary>
    sealed class Strings : IDisposable
    {
        readonly List<GCHandle> pinned = new List<GCHandle>();

        public IntPtr Add(string text) => text == null ? IntPtr.Zero : Pin(Encoding.UTF8.GetBytes(text + "\0"));
        public IntPtr Add(string[] texts) => texts == null ? IntPtr.Zero : Pin(Array.ConvertAll(texts, Add));

        public IntPtr AddBytes(byte[] data) => data == null ? IntPtr.Zero : Pin(data);
        public IntPtr AddStructs<T>(T[] structs) where T : struct => Pin(structs);

        public void Dispose()
        {
            foreach (GCHandle array in pinned) array.Free();
            pinned.Clear();
        }

        IntPtr Pin(Array array)
        {
            pinned.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            return pinned[pinned.Count - 1].AddrOfPinnedObject();
        }
    }
}
