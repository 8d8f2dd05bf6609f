using System;
using System.Collections.Generic;
using Foothold;

/// <summary>A server and its clients in memory, on a virtual clock.</summary>
sealed class Match : IDisposable
{
    public readonly FootholdServer Server;
    public readonly List<FootholdClient> Clients = new List<FootholdClient>();
    public Func<TimeSpan, CharacterInput> Controls = _ => new CharacterInput();
    /// <summary>This one presses nothing.</summary>
    public FootholdClient Idle;
    readonly MemoryNetwork network = new MemoryNetwork();
    TimeSpan now;

    /// <summary>It disposes the level.</summary>
    public Match(ServerOptions options = null, FootholdTransport transport = null, FootholdWorld level = null)
    {
        using (FootholdWorld world = level ?? Harness.MakeWorld())
            Server = new FootholdServer(world, transport ?? network.Listen(), options);
    }

    public FootholdClient Add(ClientOptions options = null, string link = "lan") =>
        Add(new FootholdClient(network.Connect().Simulate(Link.Named(link)), options));

    public FootholdClient Add(FootholdClient client)
    {
        Clients.Add(client);
        return client;
    }

    public void Play(double seconds)
    {
        for (TimeSpan end = now + TimeSpan.FromSeconds(seconds); now < end; now += TimeSpan.FromMilliseconds(5))
        {
            Server.Update(now);
            foreach (FootholdClient client in Clients)
                client.Update(client == Idle ? new CharacterInput() : Controls(now), now);
        }
    }

    public void Dispose()
    {
        Clients.ForEach(client => client.Dispose());
        Server.Dispose();
        network.Dispose();
    }
}
