using System.Runtime.InteropServices;

namespace Foothold.Interop
{
    static unsafe class Layouts
    {
        static volatile bool agreed;

        /// <summary>A newer library may have larger structs, but never smaller ones.</summary>
        public static void Check()
        {
            if (agreed) return;
            foreach (var layout in Native.Structs)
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
