#if FOOTHOLD_DEDICATED
using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>All of foothold-server around a game's own rules. Define FOOTHOLD_DEDICATED to get it.</summary>
    public static unsafe class DedicatedServer
    {
        /// <summary>Serves until a signal stops it, and gives the exit status. The arguments are Main's.</summary>
        public static int Run(string[] arguments, Func<GameRules> makeRules = null, Abilities abilities = null,
            FootholdWorld world = null)
        {
            var line = new List<string>(arguments);
            line.Insert(0, AppDomain.CurrentDomain.FriendlyName);
            var callbacks = new Owned(nameof(DedicatedServer), null);
            using (var strings = new Strings())
            {
                NativeAbilities nativeAbilities = Abilities.ToNative(abilities, callbacks, strings);
                NativeHooks hooks = Hooks.ToNative(callbacks.Keep(makeRules));
                var options = new NativeServerOptions
                {
                    Size = sizeof(NativeServerOptions),
                    Abilities = &nativeAbilities,
                    Hooks = makeRules != null ? &hooks : null,
                };
                int status;
                int result = Native.foothold_run_dedicated_server(line.Count, (IntPtr*)strings.Add(line.ToArray()),
                    world?.Handle ?? IntPtr.Zero, &options, &status);
                callbacks.Adopt(result, IntPtr.Zero);  // With no handle to keep, this frees them.
                return status;
            }
        }
    }
}
#endif
