using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Foothold;
using Foothold.Interop;

/// <summary>Prints what the binding believes of the C headers, as assertions for a C++ compiler.</summary>
static class LayoutProof
{
    const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    static readonly Dictionary<Type, string> Enums = new Dictionary<Type, string>
    {
        [typeof(ErrorCode)] = "ERROR",
        [typeof(MoveMode)] = "MODE",
        [typeof(CharacterEventType)] = "EVENT",
        [typeof(Foot)] = "FOOT",
        [typeof(ShapeKind)] = "SHAPE",
        [typeof(ShapeGeometry)] = "GEOMETRY",
        [typeof(GizmoKind)] = "GIZMO",
        [typeof(Reason)] = "REASON",
        [typeof(Channel)] = "CHANNEL",
        [typeof(TransportEventKind)] = "TRANSPORT",
        [typeof(ClientStatus)] = "STATUS",
        [typeof(ClientEventKind)] = "CLIENT",
        [typeof(NoticeKind)] = "NOTICE",
        [typeof(ObjectKind)] = "OBJECT",
    };

    public static int Print()
    {
        Console.WriteLine("#include <foothold/foothold.h>\n#include <array>");
        Console.WriteLine("template <class... T> constexpr auto of() { return std::array{sizeof(T)...}; }");
        Console.WriteLine("template <class R, class... A> constexpr auto sizes(R (*)(A...)) { return of<R, A...>(); }");
        foreach (var layout in Native.Structs)
        {
            Claim($"sizeof({layout.Key}) == {SizeOf(layout.Value)}");
            foreach (FieldInfo field in layout.Value.GetFields(Fields))
                Claim($"offsetof({layout.Key}, {Snake(field.Name)}) == {Marshal.OffsetOf(layout.Value, field.Name)}");
        }
        foreach (var kind in Enums)
        {
            foreach (object value in Enum.GetValues(kind.Key))
                Claim($"FOOTHOLD_{kind.Value}_{Snake(value.ToString()).ToUpperInvariant()} == {(int)value}");
        }
        foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            var types = function.GetParameters().Select(p => p.ParameterType).Prepend(function.ReturnType);
            Claim($"sizes({function.Name}) == std::to_array<size_t>({{{string.Join(", ", types.Select(SizeOf))}}})");
        }
        Claim($"FOOTHOLD_MAX_MESSAGE_BYTES == {FootholdLibrary.MaxMessageBytes}");
        Claim($"FOOTHOLD_MAX_TRANSPORT_BYTES == {CustomTransport.MaxMessageBytes}");
        Claim($"FOOTHOLD_METRE == {Fixed.Metre} && FOOTHOLD_METRE_PER_TICK == {Fixed.MetrePerTick}");
        Claim($"FOOTHOLD_ONE == {Fixed.One} && FOOTHOLD_DEGREE == {Fixed.Degree}");
        Claim($"FOOTHOLD_NO_PLAYER == {FootholdLibrary.NoPlayer}ULL");
        return 0;
    }

    static void Claim(string claim) => Console.WriteLine($"static_assert({claim});");
    static int SizeOf(Type type) => type.IsPointer || type == typeof(string) ? IntPtr.Size : Marshal.SizeOf(type);
    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
}
