using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Foothold.Interop
{
    static unsafe class Layouts
    {
        /// <summary>Each struct that crosses over, by its name in C.</summary>
        public static readonly Dictionary<string, Type> All = new Dictionary<string, Type>
        {
            ["foothold_abilities"] = typeof(NativeAbilities),
            ["foothold_ability_info"] = typeof(NativeAbilityInfo),
            ["foothold_area"] = typeof(FixedArea),
            ["foothold_character"] = typeof(NativeCharacter),
            ["foothold_character_hit"] = typeof(CharacterHit),
            ["foothold_client_info"] = typeof(NativeClientInfo),
            ["foothold_client_options"] = typeof(NativeClientOptions),
            ["foothold_client_stats"] = typeof(ClientStats),
            ["foothold_event"] = typeof(NativeEvent),
            ["foothold_game_state"] = typeof(GameState),
            ["foothold_gizmo"] = typeof(Gizmo),
            ["foothold_ground"] = typeof(GroundReport),
            ["foothold_hooks"] = typeof(NativeHooks),
            ["foothold_input"] = typeof(CharacterInput),
            ["foothold_landing"] = typeof(Landing),
            ["foothold_link"] = typeof(NativeLink),
            ["foothold_listen_options"] = typeof(NativeListenOptions),
            ["foothold_marker"] = typeof(NativeMarker),
            ["foothold_notice"] = typeof(NativeNotice),
            ["foothold_player"] = typeof(NativePlayer),
            ["foothold_point"] = typeof(Point),
            ["foothold_prop"] = typeof(Prop),
            ["foothold_prop_body"] = typeof(NativePropBody),
            ["foothold_ray_hit"] = typeof(RayHit),
            ["foothold_room_info"] = typeof(NativeRoomInfo),
            ["foothold_server_options"] = typeof(NativeServerOptions),
            ["foothold_server_stats"] = typeof(ServerStats),
            ["foothold_shape"] = typeof(NativeShape),
            ["foothold_state"] = typeof(CharacterState),
            ["foothold_surface"] = typeof(NativeSurface),
            ["foothold_transport_callbacks"] = typeof(NativeTransportCallbacks),
            ["foothold_transport_event"] = typeof(NativeTransportEvent),
            ["foothold_vector"] = typeof(FixedVec),
            ["foothold_world_info"] = typeof(NativeWorldInfo),
            ["foothold_world_source"] = typeof(NativeWorldSource),
        };

        static volatile bool agreed;

        /// <summary>A newer library may have larger structs, but never smaller ones.</summary>
        public static void Check()
        {
            if (agreed) return;
            foreach (var layout in All)
            {
                uint size = 0;
                Calls.Check(Native.foothold_size_of(layout.Key, &size));
                if (size >= Marshal.SizeOf(layout.Value)) continue;
                throw new FootholdException(ErrorCode.System,
                    $"The library, version {FootholdLibrary.Version}, is older than this binding: " +
                    $"its {layout.Key} has {size} bytes, not {Marshal.SizeOf(layout.Value)}.");
            }
            agreed = true;
        }
    }
}
