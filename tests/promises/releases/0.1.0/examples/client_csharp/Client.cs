// A minimal client: `mono Client.exe [HOST:PORT]` joins a server, jumps, and leaves once it has landed and the
// server agrees. With the package in /usr, build it by
//   mcs -unsafe Client.cs '-recurse:/usr/share/foothold/csharp/*.cs'
using System;
using System.Threading;
using Foothold;

static class Client
{
    static int Main(string[] arguments)
    {
        try
        {
            using (var client = new FootholdClient(arguments.Length > 0 ? arguments[0] : "127.0.0.1:7777"))
                return Play(client);
        }
        catch (FootholdException error)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
    }

    static int Play(FootholdClient client)
    {
        OnlinePlayer self = client.Self;
        float? goal = null;
        bool agreed = false;
        string landedOn = null;
        self.Landed += landing => landedOn = agreed ? landing.Surface.Name : null;

        while (client.Status != ClientStatus.Disconnected)
        {
            // A game reads its controls here, and then draws self and client.Others.
            client.Update(new CharacterInput { Jump = self.IsGrounded || self.Mode == MoveMode.Jump });
            if (self.IsGrounded) goal = goal ?? self.Position.y + 1;
            agreed |= client.ConfirmedPosition?.y > goal;
            if (landedOn != null)
            {
                Console.WriteLine($"Jumped and landed on {landedOn}, and the server agrees.");
                return client.Stats.Desyncs == 0 ? 0 : 1;
            }
            Thread.Sleep(16);
        }
        Console.Error.WriteLine(client.Reason.Describe());
        return 1;
    }
}
