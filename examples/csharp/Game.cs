// A start for a C# program, with P/Invoke.
//
//   mcs Game.cs && mono Game.exe
using System;
using System.Runtime.InteropServices;

static class Library
{
    // On Windows and macOS, "nim". On Linux that finds only libnim.so, which a runtime package leaves out.
    public const string Name = "libnim.so.1";
}

enum Play { Normal, Misere }

[StructLayout(LayoutKind.Sequential)]
struct Move
{
    public readonly ulong Heap, Take, Split;
}

sealed class NimException : Exception
{
    public int Status { get; }

    public NimException(int status) : base(Marshal.PtrToStringAnsi(nim_status_message(status))) { Status = status; }

    // An IntPtr, since the marshaller would free a string, and this one is static.
    [DllImport(Library.Name)]
    static extern IntPtr nim_status_message(int status);
}

sealed class Game : SafeHandle
{
    [DllImport(Library.Name, EntryPoint = "nim_can_win")]
    [return: MarshalAs(UnmanagedType.U1)] // One byte. The default would read four.
    public static extern bool CanWin(uint stones);

    [DllImport(Library.Name)]
    static extern int nim_game_new_range(ulong minTake, ulong maxTake, Play play, out IntPtr game);

    [DllImport(Library.Name)]
    static extern int nim_game_best_move(Game game, ulong[] heaps, UIntPtr count, out Move move);

    [DllImport(Library.Name)]
    static extern void nim_game_free(IntPtr game);

    public Game(ulong minTake, ulong maxTake, Play play = Play.Normal) : base(IntPtr.Zero, true)
    {
        Check(nim_game_new_range(minTake, maxTake, play, out handle));
    }

    public Move BestMove(ulong[] heaps)
    {
        Check(nim_game_best_move(this, heaps, (UIntPtr)heaps.Length, out Move move));
        return move;
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        nim_game_free(handle);
        return true;
    }

    static void Check(int status)
    {
        if (status != 0) throw new NimException(status);
    }
}

static class Program
{
    static void Main()
    {
        if (Game.CanWin(4) || !Game.CanWin(5)) throw new Exception("wrong winner");
        Console.WriteLine("4 stones lose, 5 win");

        // Nim proper: take any amount. Two heaps are won by making them equal.
        ulong[] heaps = { 7, 1000000000000000001 };
        using (var game = new Game(1, ulong.MaxValue))
        {
            Move move = game.BestMove(heaps);
            if (move.Heap != 1 || move.Take != heaps[1] - heaps[0]) throw new Exception("wrong move");
            Console.WriteLine($"take {move.Take} from heap {move.Heap}");
        }

        try
        {
            new Game(3, 1).Dispose();
            throw new Exception("a bad rule was accepted");
        }
        catch (NimException error)
        {
            Console.WriteLine($"refused: {error.Message}");
        }
    }
}
