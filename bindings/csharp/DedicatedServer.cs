#if FOOTHOLD_DEDICATED
using System;
using System.Collections.Generic;
using Foothold.Interop;

namespace Foothold
{
    /// <summary>Foothold's programs around a game's own rules. Define FOOTHOLD_DEDICATED to get them.</summary>
    public static unsafe class DedicatedServer
    {
        /// <summary>Serves until a signal stops it, and gives the exit status. The arguments are Main's.</summary>
        public static int Run(string[] arguments, Func<GameRules> makeRules = null, Abilities abilities = null,
            FootholdWorld world = null, List<FurtherTransport> transports = null) =>
            Start(false, arguments, makeRules, abilities, world, transports);

        /// <summary>
        /// The same as the subcommand server, beside bots, netsim, sim, replay, level and token; and with
        /// FOOTHOLD_WINDOW defined too, play.
        /// </summary>
        public static int RunTools(string[] arguments, Func<GameRules> makeRules = null, Abilities abilities = null,
            FootholdWorld world = null, List<FurtherTransport> transports = null) =>
            Start(true, arguments, makeRules, abilities, world, transports);

        static int Start(bool allTools, string[] arguments, Func<GameRules> makeRules, Abilities abilities,
            FootholdWorld world, List<FurtherTransport> transports)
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
                FurtherTransport.AddTo(ref options, transports, callbacks, strings);
                var game = new NativeGameTools
                {
                    Size = sizeof(NativeGameTools),
                    World = world?.Handle ?? IntPtr.Zero,
                    Server = &options,
                };
                var words = (IntPtr*)strings.Add(line.ToArray());
                int status;
                int result = allTools ? Native.foothold_run_tools(line.Count, words, &game, &status)
                    : Native.foothold_run_dedicated_server(line.Count, words, game.World, &options, &status);
                callbacks.Adopt(result, IntPtr.Zero);  // With no handle to keep, this frees them.
                return status;
            }
        }
    }
}
#endif
