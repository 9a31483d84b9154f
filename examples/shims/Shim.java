// A starter shim in Java:  javac Shim.java && arbiter doctor -- java Shim
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

public class Shim {
  // BEGIN your engine. Until you call it here, every position has no moves.
  /** Starts a new game from a six-field FEN. Returns false to refuse it. */
  static boolean setPosition(String fen) {
    return !fen.isEmpty();
  }

  /** Each legal move, as in "e2e4", "e7e8q" or "e1g1". */
  static List<String> legalMoves() {
    return List.of();
  }
  // END your engine

  static String replyTo(String request, String argument) {
    switch (request) {
      case "hello": return "= name"; // Name each optional request that you add: "= name play fen check".
      case "name": return "= My Java engine";
      case "position": return setPosition(argument) ? "=" : "? bad FEN";
      case "moves": return "= " + String.join(" ", legalMoves());
      default: return "? unknown request";
    }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.trim().split(" ", 2);
      System.out.println(replyTo(words[0], words.length > 1 ? words[1] : ""));
      System.out.flush();
    }
  }
}
