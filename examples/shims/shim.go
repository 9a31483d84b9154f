// A starter shim in Go:  go build shim.go && arbiter doctor -- ./shim
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

// BEGIN your engine. Until you call it here, every position has no moves.

// setPosition starts a new game from a six-field FEN. It returns false to refuse it.
func setPosition(fen string) bool {
	return fen != ""
}

// legalMoves gives each legal move, as in "e2e4", "e7e8q" or "e1g1".
func legalMoves() []string {
	return nil
}

// END your engine

func replyTo(request, argument string) string {
	switch request {
	case "hello": // Name each optional request that you add: "= name play fen check".
		return "= name"
	case "name":
		return "= My Go engine"
	case "position":
		if !setPosition(argument) {
			return "? bad FEN"
		}
		return "="
	case "moves":
		return "= " + strings.Join(legalMoves(), " ")
	default:
		return "? unknown request"
	}
}

func main() {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		request, argument, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		fmt.Println(replyTo(request, argument))
	}
}
