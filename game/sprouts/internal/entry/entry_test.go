package entry

import (
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"handset/game/sprouts"
	"handset/game/sprouts/internal/lattice"
	"handset/game/sprouts/internal/sproutstest"
	"handset/game/sprouts/internal/ways"
)

var screen = image.Pt(23, 11)

// everyMove calls try with the legal moves along some random games: all of them
// in the small games, and in the large ones a sample unless HANDSET_LONG=1.
func everyMove(t *testing.T, try func(d *lattice.Drawing, m sprouts.Move) Line) {
	rng := rand.New(rand.NewPCG(1, 5))
	for _, spots := range []int{2, 3, 4, 6} {
		d := lattice.Start(spots, screen)
		for _, played := range sproutstest.Game(spots, rng) {
			b := d.Board()
			moves := slices.Collect(b.Moves())
			if spots > 3 && os.Getenv("HANDSET_LONG") != "1" {
				rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
				moves = moves[:min(len(moves), 3)]
			}
			for _, m := range moves {
				if line := try(d, m); line == nil {
					t.Fatalf("%d spots, %v: %v can't be entered", spots, b.History(), m)
				} else if got := line().Move; sproutstest.Meaning(b, got) != sproutstest.Meaning(b, m) {
					t.Fatalf("%d spots, %v: tried to enter %v and got %v", spots, b.History(), m, got)
				}
			}
			d, _ = d.Play(played)
		}
	}
}

// stepUntil goes at most once round the ring.
func stepUntil(e *Entry, found func() bool) bool {
	for range e.options {
		if found() {
			return true
		}
		e.Step(1)
	}
	return false
}

func showing(e *Entry, m sprouts.Move) bool {
	line := e.Preview()
	return line != nil && sproutstest.Meaning(e.figure.Board, line().Move) == sproutstest.Meaning(e.figure.Board, m)
}

// wrong returns the boundaries that the preview has on the other side from m,
// and whether it joins m's corners at all.
func wrong(e *Entry, m sprouts.Move) (names []int, sameCorners bool) {
	line := e.Preview()
	if line == nil {
		return nil, false
	}
	w := line()
	reversed := w.Move.From != m.From || w.Move.Around()
	if (w.Move.From != m.From || w.Move.To != m.To) && (w.Move.From != m.To || w.Move.To != m.From) {
		return nil, false
	}
	for _, b := range ways.Free(e.figure.Board, m) {
		if slices.Contains(w.Move.Enclose, b.Name()) != slices.Contains(m.Enclose, b.Name()) != reversed {
			names = append(names, b.Name())
		}
	}
	return names, true
}

func TestStepAndFireEnterEveryMove(t *testing.T) {
	everyMove(t, func(d *lattice.Drawing, m sprouts.Move) Line {
		e := New(d)
		for _, spot := range []int{m.From.Spot, m.To.Spot} {
			stepUntil(e, func() bool { return e.Cursor() == spot })
			if move := e.Fire(); move != nil {
				return move
			}
		}
		if stepUntil(e, func() bool { return e.options[e.at].kind == wayOption && showing(e, m) }) {
			return e.Fire()
		}
		stepUntil(e, func() bool { _, same := wrong(e, m); return same && e.options[e.at].kind == encloseOption })
		e.Fire()
		names, _ := wrong(e, m)
		for _, name := range names {
			stepUntil(e, func() bool { return e.Cursor() == name })
			e.Fire()
		}
		stepUntil(e, func() bool { return e.options[e.at].kind == doneOption })
		return e.Fire()
	})
}

func TestTapsEnterEveryMove(t *testing.T) {
	everyMove(t, func(d *lattice.Drawing, m sprouts.Move) Line {
		e := New(d)
		for _, spot := range []int{m.From.Spot, m.To.Spot} {
			if move, _ := e.Tap(spot); move != nil {
				return move
			}
		}
		for range e.ways {
			if _, same := wrong(e, m); !same {
				e.Flip(1)
			}
		}
		names, _ := wrong(e, m)
		for _, name := range names {
			if move, err := e.Tap(name); move != nil || err != nil {
				t.Fatalf("%v: tapping %d ended the move, error %v", m, name, err)
			}
		}
		move, _ := e.Tap(m.To.Spot)
		return move
	})
}

func TestStepAndFireBackOut(t *testing.T) {
	e := New(lattice.Start(6, screen))
	e.Fire()
	stepUntil(e, func() bool { return e.Cursor() == e.From() })
	e.Fire()
	stepUntil(e, func() bool { return e.options[e.at].kind == encloseOption })
	e.Fire()
	for want := Enclosing; want > Spot; want-- {
		if e.Stage() != want {
			t.Fatalf("stage %d, want %d", e.Stage(), want)
		}
		stepUntil(e, func() bool { _, fire := e.Words(); return fire == "Back" })
		e.Fire()
	}
	if e.Stage() != Spot || e.From() != 0 {
		t.Errorf("stage %d from %d after backing out", e.Stage(), e.From())
	}
}

func TestAimReachesEverySpot(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 5))
	for spots := 2; spots <= 9; spots++ {
		d := lattice.Start(spots, screen)
		for _, m := range sproutstest.Game(spots, rng) {
			e := New(d)
			reached := []int{e.at}
			for i := 0; i < len(reached); i++ {
				for _, towards := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
					e.at = reached[i]
					if e.Aim(towards); !slices.Contains(reached, e.at) {
						reached = append(reached, e.at)
					}
				}
			}
			if len(reached) != len(e.options) {
				t.Fatalf("%v: four keys reach %d spots of %d", d.Board().History(), len(reached), len(e.options))
			}
			d, _ = d.Play(m)
		}
	}
}
