// A starter shim in C:  cc -o shim shim.c && arbiter doctor -- ./shim
#include <stdio.h>
#include <string.h>

enum { MOST_MOVES = 256 };

// BEGIN your engine. Until you call it here, every position has no moves.
// Starts a new game from a six-field FEN. Returns 0 to refuse it.
static int set_position(const char* fen) { return fen[0] != '\0'; }

// Writes each legal move as in "e2e4", "e7e8q" or "e1g1", and returns their number.
static int legal_moves(char moves[MOST_MOVES][6]) {
  (void)moves;
  return 0;
}
// END your engine

int main(void) {
  char line[4096];
  while (fgets(line, sizeof line, stdin)) {
    line[strcspn(line, "\r\n")] = '\0';
    char* argument = line + strcspn(line, " ");
    if (*argument) *argument++ = '\0';

    if (strcmp(line, "hello") == 0) {
      puts("= name");  // Name each optional request that you add: "= name play fen check".
    } else if (strcmp(line, "name") == 0) {
      puts("= My C engine");
    } else if (strcmp(line, "position") == 0) {
      puts(set_position(argument) ? "=" : "? bad FEN");
    } else if (strcmp(line, "moves") == 0) {
      char moves[MOST_MOVES][6];
      const int count = legal_moves(moves);
      fputs("=", stdout);
      for (int i = 0; i < count; ++i) printf(" %s", moves[i]);
      puts("");
    } else {
      puts("? unknown request");
    }
    fflush(stdout);  // On a pipe, nothing is sent without this.
  }
  return 0;
}
