using System;
using Foothold;

/// <summary>A dedicated server in C#, with a level and a hook of its own.</summary>
sealed class Game : GameRules
{
    const string Level = @"{""spawns"": [[0, 0]], ""shapes"": [{""kind"": ""solid"", ""box"": [-99, -1, 99, 0]}],
        ""markers"": [{""name"": ""goal"", ""point"": [5, 0]}]}";

    public override void OnJoin(ulong player) =>
        Console.Error.WriteLine($"the game greets player {player}, with {Room.World.MarkersNamed("goal").Length} goal");

    static int Main(string[] arguments)
    {
        using (FootholdWorld world = FootholdWorld.Parse(Level))
            return DedicatedServer.Run(arguments, () => new Game(), world: world);
    }
}
