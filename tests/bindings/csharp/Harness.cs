using System;
using System.Linq;
using System.Reflection;
using Foothold;

/// <summary>Runs every public method of the classes whose names end in Tests.</summary>
static class Harness
{
    /// <summary>Grass from -10 to 10 m, a pad at -3 m, a door (shape 1) at 6 m, and then an icy ramp.</summary>
    public const string Level = @"{""spawns"": [[0, 0], [2, 0]],
        ""shapes"": [{""kind"": ""solid"", ""box"": [-10, -1, 10, 0], ""surface"": ""grass""},
            {""kind"": ""solid"", ""box"": [6, 0, 7, 9]},
            {""kind"": ""solid"", ""polygon"": [[10, 0], [14, 0], [14, 3]], ""surface"": ""ice""}],
        ""markers"": [{""name"": ""pad"", ""box"": [-4, 0, -3, 1], ""properties"": {""sound"": ""böing""}}]}";
    public const int Door = 1;

    /// <summary>Profile 1 runs at 14 m/s.</summary>
    public static FootholdWorld MakeWorld() => FootholdWorld.Parse(Level, null, new[] { "[run]\nspeed = 14" });

    public static void Expect(bool condition, string what = "a condition")
    {
        if (!condition) throw new Exception($"expected {what}");
    }

    public static void Equal<T>(T actual, T expected) => Expect(Equals(actual, expected), $"{expected}, not {actual}");

    public static void Near(float actual, double expected, double margin = 0.01) =>
        Expect(Math.Abs(actual - expected) <= margin, $"about {expected}, not {actual}");

    public static T Throws<T>(Action action, string text = "") where T : Exception
    {
        try { action(); }
        catch (T error)
        {
            Expect(error.Message.Contains(text), $"\"{text}\" in \"{error.Message}\"");
            return error;
        }
        throw new Exception($"expected a {typeof(T).Name}");
    }

    public static long BytesAllocatedBy(Action action)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static int Main(string[] arguments)
    {
        if (arguments.Contains("--layouts")) return LayoutProof.Print();
        MethodInfo[] tests = typeof(Harness).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try { test.Invoke(null, null); }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAILED {test.Name}: {error.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Length - failed} of {tests.Length} C# tests passed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}

/// <summary>One jump in the air, and a spring on the pad.</summary>
sealed class Acrobat : Abilities
{
    public const int Flap = 7, Boing = 8;

    public override string Version => "1";

    public override void BeforeMove(AbilityTick tick)
    {
        GroundReport ground = tick.Ground;
        if (ground.IsGrounded) tick.Game[0] = 1;
        if (ground.IsGrounded || ground.CanCoyoteJump || !tick.PressedJump || tick.Game[0] == 0) return;
        tick.Game[0] -= 1;
        tick.Jump();
        tick.Emit(Flap, 42);
    }

    public override void AfterMove(AbilityTick tick)
    {
        if (!tick.State.IsGrounded || !tick.IsTouching("pad")) return;
        tick.Launch(new FixedVec(0, tick.PerSecond(20 * Fixed.Metre)));
        tick.Emit(Boing);
    }
}
