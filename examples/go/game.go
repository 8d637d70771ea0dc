// A start for a Go program, with cgo and pkg-config. cgo reads the header, so bool is one byte.
//
//	go run .
package main

// #cgo pkg-config: nim
// #include <nim.h>
import "C"

import (
	"errors"
	"fmt"
	"log"
	"math"
)

// Error is a status other than NIM_OK.
type Error C.nim_status

func (e Error) Error() string { return C.GoString(C.nim_status_message(C.nim_status(e))) }

func check(status C.nim_status) error {
	if status != C.NIM_OK {
		return Error(status)
	}
	return nil
}

// CanWin says whether the player to move wins the classic game.
func CanWin(stones uint32) bool { return bool(C.nim_can_win(C.uint32_t(stones))) }

// Move is one turn.
type Move struct{ Heap, Take, Split uint64 }

// Game is a set of rules. Close it after use.
type Game struct{ game *C.nim_game }

// NewRange makes the game whose turns take from minTake to maxTake stones, in normal play.
func NewRange(minTake, maxTake uint64) (*Game, error) {
	var game *C.nim_game
	status := C.nim_game_new_range(C.uint64_t(minTake), C.uint64_t(maxTake), C.NIM_PLAY_NORMAL, &game)
	if err := check(status); err != nil {
		return nil, err
	}
	return &Game{game}, nil
}

// BestMove gives a winning move if there is one, and otherwise a legal one.
func (g *Game) BestMove(heaps []uint64) (Move, error) {
	var first *C.uint64_t
	if len(heaps) > 0 {
		first = (*C.uint64_t)(&heaps[0])
	}
	var move C.nim_move
	err := check(C.nim_game_best_move(g.game, first, C.size_t(len(heaps)), &move))
	return Move{uint64(move.heap), uint64(move.take), uint64(move.split)}, err
}

// Close frees the game.
func (g *Game) Close() {
	C.nim_game_free(g.game)
	g.game = nil
}

func run() error {
	if CanWin(4) || !CanWin(5) {
		return errors.New("wrong winner")
	}
	fmt.Println("4 stones lose, 5 win")

	// Nim proper: take any amount. Two heaps are won by making them equal.
	game, err := NewRange(1, math.MaxUint64)
	if err != nil {
		return err
	}
	defer game.Close()
	heaps := []uint64{7, 1_000_000_000_000_000_001}
	move, err := game.BestMove(heaps)
	if err != nil {
		return err
	}
	if move != (Move{Heap: 1, Take: heaps[1] - heaps[0]}) {
		return errors.New("wrong move")
	}
	fmt.Printf("take %d from heap %d\n", move.Take, move.Heap)

	if _, err = NewRange(3, 1); !errors.Is(err, Error(C.NIM_ERR_BAD_TAKES)) {
		return errors.New("a bad rule was accepted")
	}
	fmt.Println("refused:", err)
	return nil
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
