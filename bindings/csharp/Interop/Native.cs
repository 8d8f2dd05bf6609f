using System;
using System.Runtime.InteropServices;

namespace Foothold.Interop
{
    /// <summary>Every function of the C API, by its own name. The headers say what each does.</summary>
    static unsafe class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "foothold";
#endif
        public const CallingConvention Cdecl = CallingConvention.Cdecl;
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        // base.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr foothold_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr foothold_last_error();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_fail([MarshalAs(Utf8)] string message);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_size_of([MarshalAs(Utf8)] string type, uint* size);

        // units.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern long foothold_now();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_to_position(Point metres, FixedVec* position);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_to_velocity(Point metresPerSecond, int tickRate,
            FixedVec* velocity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_to_axis(double tilt, int* axis);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_to_aim(Point direction, int* aim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_direction_of(int aim, FixedVec* direction);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_length_of(FixedVec vector, int* length);

        // world.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_load(NativeWorldSource* paths, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_parse(NativeWorldSource* texts, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_share(IntPtr world, IntPtr* shared);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_destroy(IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_get_info(IntPtr world, NativeWorldInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_body(IntPtr world, FixedVec feet, int profile,
            FixedArea* body);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_shape(IntPtr world, int id, NativeShape* shape);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_shape_offset(IntPtr world, int id, long tick,
            FixedVec* offset);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_surface(IntPtr world, int id, NativeSurface* surface);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_marker(IntPtr world, int id, NativeMarker* marker);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_marker_property(IntPtr world, int id,
            [MarshalAs(Utf8)] string key, IntPtr* value);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_world_marker_touching(IntPtr world, FixedArea area,
            [MarshalAs(Utf8)] string name, int* id);

        // character.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_state_hash(CharacterState* state, ulong* hash);

        // ability.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_get_info(IntPtr ability, NativeAbilityInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_input(IntPtr ability, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_set_input(IntPtr ability, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_state(IntPtr ability, CharacterState* state);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_ground(IntPtr ability, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_event(IntPtr ability, int index, NativeEvent* happened);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_per_second(IntPtr ability, int distance, int* speed);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_touching(IntPtr ability, [MarshalAs(Utf8)] string marker,
            int* id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_cast_ray(IntPtr ability, FixedVec from, FixedVec to,
            RayHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_fits(IntPtr ability, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_jump(IntPtr ability);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_launch(IntPtr ability, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_set_velocity(IntPtr ability, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_teleport(IntPtr ability, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_set_spawn(IntPtr ability, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_set_profile(IntPtr ability, int profile);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_respawn(IntPtr ability);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_ability_emit(IntPtr ability, int code, int value);

        // controller.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_create(IntPtr world, NativeAbilities* abilities,
            IntPtr* controller);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_destroy(IntPtr controller);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_start(IntPtr controller, FixedVec feet,
            FixedVec velocity, long tick, CharacterState* state);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_spawn(IntPtr controller, int index, long tick,
            CharacterState* state);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_step(IntPtr controller, CharacterState* state,
            CharacterInput* input, long tick, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_event(IntPtr controller, int index,
            NativeEvent* happened);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_teleport(IntPtr controller, CharacterState* state,
            FixedVec feet, long tick);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_set_spawn(IntPtr controller, CharacterState* state,
            FixedVec feet, long tick);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_set_profile(IntPtr controller, CharacterState* state,
            int profile, long tick);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_launch(IntPtr controller, CharacterState* state,
            FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_respawn(IntPtr controller, CharacterState* state,
            long tick);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_report(IntPtr controller, CharacterState* state,
            long tick, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_probe(IntPtr controller, FixedVec feet, long tick,
            GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_cast_ray(IntPtr controller, FixedVec from, FixedVec to,
            long tick, RayHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_predict_fall(IntPtr controller, CharacterState* state,
            CharacterInput* input, long tick, int maxTicks, Landing* landing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_switch_shape(IntPtr controller, int shape, int on,
            long from);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_controller_forget_switches(IntPtr controller, long before);

        // gizmos.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_gizmos_create(IntPtr* gizmos);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_gizmos_destroy(IntPtr gizmos);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_gizmos_update(IntPtr gizmos, IntPtr controller,
            CharacterState* state, long lastTick, Point position, CharacterInput* input, Point* confirmed);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_gizmos_get(IntPtr gizmos, int index, Gizmo* gizmo);

        // transport.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_transport_destroy(IntPtr transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr foothold_reason_text(int reason);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_udp_connect([MarshalAs(Utf8)] string address,
            [MarshalAs(Utf8)] string token, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_udp_listen([MarshalAs(Utf8)] string address,
            NativeListenOptions* options, int* port, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_memory_network_create(IntPtr* network);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_memory_network_destroy(IntPtr network);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_memory_network_server(IntPtr network, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_memory_network_client(IntPtr network, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_link_named([MarshalAs(Utf8)] string name, NativeLink* link);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_transport_simulate(IntPtr inner, NativeLink* link,
            IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_transport_create(NativeTransportCallbacks* callbacks,
            IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_transport_encrypt_client(IntPtr inner,
            [MarshalAs(Utf8)] string token, IntPtr* transport);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_transport_encrypt_server(IntPtr inner,
            [MarshalAs(Utf8)] string keyFile, [MarshalAs(Utf8)] string serverName, IntPtr* transport);

        // client.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_create(IntPtr transport, NativeClientOptions* options,
            IntPtr* client);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_destroy(IntPtr client);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_set_input(IntPtr client, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_update(IntPtr client, long now);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_send(IntPtr client, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_set_prediction(IntPtr client, int on);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_suspend(IntPtr client);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_get_info(IntPtr client, NativeClientInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_get_stats(IntPtr client, ClientStats* stats);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_world(IntPtr client, IntPtr* world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_controller(IntPtr client, IntPtr* controller);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_shape(IntPtr client, int shape, Point* offset, int* on);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_self(IntPtr client, NativePlayer* player,
            CharacterState* state, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_other(IntPtr client, int index, NativePlayer* player,
            CharacterState* state, GroundReport* ground);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_prop(IntPtr client, int index, Prop* prop);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_event(IntPtr client, int index, int* kind, ulong* player,
            NativeEvent* happened);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_client_message(IntPtr client, int index, byte** data,
            UIntPtr* length);

        // room.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_get_info(IntPtr room, NativeRoomInfo* info);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_controller(IntPtr room, IntPtr* controller);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_characters(IntPtr room, ulong* ids, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_character(IntPtr room, ulong id, NativeCharacter* character,
            CharacterState* state, GroundReport* ground, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_teleport(IntPtr room, ulong id, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_launch(IntPtr room, ulong id, FixedVec velocity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_push(IntPtr room, ulong id, FixedVec change);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_freeze(IntPtr room, ulong id, long until);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_respawn(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_set_spawn(IntPtr room, ulong id, FixedVec feet);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_set_profile(IntPtr room, ulong id, int profile);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_set_game_state(IntPtr room, ulong id, GameState* game);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_add_ai(IntPtr room, FixedVec feet, ulong* id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_set_input(IntPtr room, ulong id, CharacterInput* input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_kick(IntPtr room, ulong id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_overlapping(IntPtr room, FixedArea area, ulong* viewer,
            CharacterHit* hits, int capacity, int* count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_cast_ray(IntPtr room, FixedVec from, FixedVec to,
            ulong* viewer, CharacterHit* hit);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_switch_shape(IntPtr room, int shape, int on, long from);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_is_on(IntPtr room, int shape, int* on);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_change_level(IntPtr room, IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_add_prop(IntPtr room, Prop* prop, NativePropBody* body,
            uint* id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_prop(IntPtr room, uint id, Prop* prop);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_set_prop(IntPtr room, Prop* prop);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_set_prop_velocity(IntPtr room, uint id, Point velocity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_remove_prop(IntPtr room, uint id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_send(IntPtr room, ulong id, byte* data, UIntPtr length);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_room_broadcast(IntPtr room, byte* data, UIntPtr length);

        // server.h
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_server_create(IntPtr world, IntPtr transport,
            NativeServerOptions* options, IntPtr* server);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_server_destroy(IntPtr server);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_server_update(IntPtr server, long now, long* next);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_server_drain(IntPtr server);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int foothold_server_get_stats(IntPtr server, ServerStats* stats);
    }
}
