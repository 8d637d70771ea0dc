// A start for a Java program, with JNA and Java 16 or later.
// A long stands for a uint64_t: it is read as unsigned.
//
//   java -cp /usr/share/java/jna.jar Game.java
import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;

public final class Game implements AutoCloseable {
    public static final long UNLIMITED = -1;
    public static final int NORMAL = 0, MISERE = 1;

    public record Move(long heap, long take, long split) {}

    @SuppressWarnings("serial")
    public static final class SizeT extends IntegerType {
        public SizeT() { this(0); }
        public SizeT(long value) { super(Native.SIZE_T_SIZE, value, true); }
    }

    public interface Nim extends Library {
        byte nim_can_win(int n); // One byte. JNA's boolean would read four.
        String nim_status_message(int status);
        int nim_game_new_range(long minTake, long maxTake, int play, PointerByReference game);
        int nim_game_best_move(Pointer game, long[] heaps, SizeT count, long[] move);
        void nim_game_free(Pointer game);
    }

    // On Linux, the plain name finds only libnim.so, which a runtime package leaves out.
    private static final Nim NIM = Native.load(Platform.isLinux() ? "libnim.so.1" : "nim", Nim.class);

    @SuppressWarnings("serial")
    public static final class NimException extends RuntimeException {
        public final int status;

        NimException(int status) {
            super(NIM.nim_status_message(status));
            this.status = status;
        }
    }

    private static void check(int status) {
        if (status != 0) throw new NimException(status);
    }

    public static boolean canWin(int stones) {
        return NIM.nim_can_win(stones) != 0;
    }

    private Pointer game;

    public Game(long minTake, long maxTake, int play) {
        var out = new PointerByReference();
        check(NIM.nim_game_new_range(minTake, maxTake, play, out));
        game = out.getValue();
    }

    public Move bestMove(long... heaps) {
        var move = new long[3]; // A nim_move is three uint64_t.
        check(NIM.nim_game_best_move(game, heaps, new SizeT(heaps.length), move));
        return new Move(move[0], move[1], move[2]);
    }

    @Override
    public void close() {
        NIM.nim_game_free(game);
        game = null;
    }

    public static void main(String[] args) {
        if (canWin(4) || !canWin(5)) throw new AssertionError("wrong winner");
        System.out.println("4 stones lose, 5 win");

        // Nim proper: take any amount. Two heaps are won by making them equal.
        long[] heaps = {7, 1_000_000_000_000_000_001L};
        try (var game = new Game(1, UNLIMITED, NORMAL)) {
            Move move = game.bestMove(heaps);
            if (!move.equals(new Move(1, heaps[1] - heaps[0], 0))) throw new AssertionError("wrong move");
            System.out.println("take " + Long.toUnsignedString(move.take()) + " from heap " + move.heap());
        }

        try {
            new Game(3, 1, NORMAL).close();
            throw new AssertionError("a bad rule was accepted");
        } catch (NimException error) {
            System.out.println("refused: " + error.getMessage());
        }
    }
}
