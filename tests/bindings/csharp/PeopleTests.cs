using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Foothold;
using static Harness;

/// <summary>Spectators, local players, join data, moves and further transports.</summary>
static class PeopleTests
{
    sealed class Doorman : GameRules
    {
        readonly List<string> log;

        public Doorman(List<string> log) { this.log = log; }

        static string Text(byte[] bytes) => Encoding.UTF8.GetString(bytes);

        public override string OnJoinRequest(Attendee who)
        {
            log.Add($"{Room.Name} {who.Name} {Text(who.JoinData)}{Text(who.Handover)}{who.Transport}");
            return Room.Name == "vault" ? "Zutritt verboten, " + who.Name : null;
        }

        public override void OnMessage(ulong player, ArraySegment<byte> message)
        {
            if (message.Array[0] == 0) Room.MakePlayer(player);
            else Room.Move(player, message.Array[0] == 1 ? "vault" : "hall", Encoding.UTF8.GetBytes("key"));
        }

        public override void OnSpectatorJoin(ulong id) => log.Add($"watches {Room.GetAttendee(id).IsSpectator}");
        public override void OnSpectatorLeave(ulong id, Reason reason) => log.Add($"stops {reason}");
        public override void OnDrop(ulong id) => log.Add($"drops {Room.GetAttendee(id).IsConnected}");
        public override void OnRefused(ulong id, Reason reason, string detail) => log.Add($"{reason}: {detail}");
    }

    static ServerOptions Open(List<string> log) =>
        new ServerOptions { RoomSpectators = 1, LocalPlayers = 2, MakeRules = () => new Doorman(log) };

    public static void ASpectatorFollowsANamedPlayerAndIsSeated()
    {
        var log = new List<string>();
        using (var match = new Match(Open(log)))
        {
            match.Add(new ClientOptions { Room = "a", Name = "Zoë", JoinData = Encoding.UTF8.GetBytes("red") });
            match.Play(1);
            FootholdClient spectator = match.Add(new ClientOptions { Room = "a", Spectate = true });
            match.Play(1);
            Equal(spectator.Status, ClientStatus.Watching);
            Equal(spectator.NameOf(spectator.Followed.Id), "Zoë");
            spectator.Send(new byte[] { 0 });
            match.Play(1);
            Expect(spectator.HasStarted && spectator.Followed == null && spectator.Id == spectator.Self.Id);
            spectator.Suspend();
            match.Play(1);
            Equal(string.Join("|", log), "a Zoë red|a  |watches True|stops RoleChanged|drops False");
        }
    }

    public static void LocalPlayersMoveTogetherAndOutliveTheFirst()
    {
        var log = new List<string>();
        using (var match = new Match(Open(log)))
        {
            FootholdClient host = match.Add(new ClientOptions { Room = "a", Name = "Ä" });
            FootholdClient guest = match.Add(host.AddLocalPlayer("B"));
            match.Play(1);
            Equal(guest.Others[0].Position, host.Self.Position);
            log.Clear();
            host.Send(new byte[] { 1 });
            match.Play(1);
            host.Send(new byte[] { 2 });
            match.Play(1);
            Equal(string.Join("|", log), "vault Ä key|Refused: Zutritt verboten, Ä|hall Ä key|hall B ");
            Equal(match.Server.Stats.Moves, 2L);
            match.Clients.Remove(host);
            host.Dispose();
            match.Play(1);
            Expect(guest.Room == "hall" && guest.Status == ClientStatus.Playing && guest.Others.Count == 0);
        }
    }

    public static void AFurtherTransportLeadsToTheSameRoomsAndIsRecorded()
    {
        string folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
        ServerOptions options = Open(new List<string>());
        using (var relay = new MemoryNetwork())
        using (options.Recorder = new Recorder(folder))
        {
            options.Transports.Add(new FurtherTransport { Name = "relay", Open = relay.Listen });
            using (var match = new Match(options))
            {
                var relayed = match.Add(new FootholdClient(relay.Connect(), new ClientOptions { Room = "a" }));
                FootholdClient refused = match.Add(new ClientOptions { Room = "vault", Name = "C" });
                match.Play(1);
                Equal(relayed.Status, ClientStatus.Playing);
                Equal(refused.Refusal, "Zutritt verboten, C");
            }
        }
        Equal(Directory.GetFiles(folder).Length, 1);
        using (var replay = new Replay(Directory.GetFiles(folder)[0]))
            Equal(replay.GetAttendance()[0].Transport, "relay");
        Directory.Delete(folder, true);
    }
}
