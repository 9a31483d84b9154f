// A starter shim in C#:  mcs Shim.cs && arbiter doctor -- mono Shim.exe
// With .NET, put it in a console project in place of Program.cs.
using System;
using System.Collections.Generic;

public static class Shim
{
    // BEGIN your engine. Until you call it here, every position has no moves.
    /// <summary>Starts a new game from a six-field FEN. Returns false to refuse it.</summary>
    static bool SetPosition(string fen) => fen.Length > 0;

    /// <summary>Each legal move, as in "e2e4", "e7e8q" or "e1g1".</summary>
    static IEnumerable<string> LegalMoves() => new string[0];
    // END your engine

    static string ReplyTo(string request, string argument)
    {
        switch (request)
        {
            case "hello": return "= name"; // Name each optional request that you add: "= name play fen check".
            case "name": return "= My C# engine";
            case "position": return SetPosition(argument) ? "=" : "? bad FEN";
            case "moves": return "= " + string.Join(" ", LegalMoves());
            default: return "? unknown request";
        }
    }

    public static void Main()
    {
        while (Console.ReadLine() is string line)
        {
            string[] words = line.Trim().Split(new[] { ' ' }, 2);
            Console.WriteLine(ReplyTo(words[0], words.Length > 1 ? words[1] : ""));
        }
    }
}
