using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using AOT;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>A further way into a server, such as a platform's relay.</summary>
    public sealed unsafe class FurtherTransport
    {
        /// <summary>1 to 32 of a-z, 0-9 and _, for metrics and the rules.</summary>
        public string Name;
        /// <summary>Called once, when the server starts.</summary>
        public Func<FootholdTransport> Open;
        /// <summary>It encrypts, and vouches for each peer, so a dedicated server asks for no token.</summary>
        public bool IsSecure;

        static readonly NativeFurtherTransport.OpenCallback Opening = OnOpen;

        internal static void AddTo(ref NativeServerOptions options, List<FurtherTransport> all, Owned owner,
            Strings strings)
        {
            if (all == null) return;
            NativeFurtherTransport[] native = all.ConvertAll(each => new NativeFurtherTransport
            {
                Size = sizeof(NativeFurtherTransport),
                IsSecure = each.IsSecure ? 1 : 0,
                Name = strings.Add(each.Name),
                User = owner.Keep(each.Open),
                Open = Marshal.GetFunctionPointerForDelegate(Opening),
            }).ToArray();
            options.Transports = (NativeFurtherTransport*)strings.AddStructs(native);
            options.TransportCount = native.Length;
        }

        [MonoPInvokeCallback(typeof(NativeFurtherTransport.OpenCallback))]
        static int OnOpen(IntPtr user, IntPtr* transport)
        {
            try { *transport = FootholdTransport.Take(Calls.Target<Func<FootholdTransport>>(user)()); }
            catch (Exception error) { return Calls.Fail(error); }
            return Calls.Ok;
        }
    }
}
