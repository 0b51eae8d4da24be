package lattice

import (
	"image"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"handset/game/sprouts"
	"handset/game/sprouts/internal/sproutstest"
)

// games returns how many games a proof plays.
func games(t *testing.T, short, long int) int {
	if os.Getenv("HANDSET_LONG") == "1" {
		return long
	}
	t.Logf("%d games; HANDSET_LONG=1 plays %d", short, long)
	return short
}

func mustPlay(t *testing.T, d *Drawing, m sprouts.Move) *Drawing {
	t.Helper()
	s, err := d.Sketch(m)
	if err == nil {
		err = check(&s.Drawing)
	}
	if err == nil {
		d = s.Tidy()
		err = check(d)
	}
	if err != nil {
		t.Fatalf("%d spots, %v then %v: %v", d.board.Spots()-len(d.ends)/2, d.board.History(), m, err)
	}
	return d
}

func TestRandomGamesReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 7))
	moves := 0
	for game := range games(t, 44, 10000) {
		spots := 2 + game%11
		d := Start(spots, []image.Point{wide, square}[game%2])
		for _, m := range sproutstest.Game(spots, rng) {
			d = mustPlay(t, d, m)
			moves++
		}
	}
	t.Logf("%d moves drawn", moves)
}

func TestEveryGameOfTwoSpots(t *testing.T) {
	var explore func(d *Drawing)
	explore = func(d *Drawing) {
		for m := range d.board.Moves() {
			explore(mustPlay(t, d, m))
		}
	}
	explore(Start(2, wide))
}

func TestPictureDependsOnlyOnTheMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 7))
	straight, hesitant := Start(6, wide), Start(6, wide)
	for _, m := range sproutstest.Game(6, rng) {
		mustPlay(t, hesitant, sproutstest.Move(hesitant.board, rng)) // and undo
		straight, hesitant = mustPlay(t, straight, m), mustPlay(t, hesitant, m)
		if !reflect.DeepEqual(straight.Figure(), hesitant.Figure()) {
			t.Fatalf("the pictures differ after %v", straight.board.History())
		}
	}
}

func TestAnySpotCanNameAnEnclosedBoundary(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 7))
	for range 6 {
		d := Start(7, square)
		for _, m := range sproutstest.Game(7, rng) {
			region, _ := d.board.RegionOf(m.From)
			for i, spot := range m.Enclose {
				if boundary := region[region.Holding(spot)]; spot != m.From.Spot {
					m.Enclose[i] = boundary[rng.IntN(len(boundary))].Spot
				}
			}
			d = mustPlay(t, d, m)
		}
	}
}

func TestOnlyDeadLinesFade(t *testing.T) {
	d := Start(2, square)
	for _, step := range []struct {
		move  string
		faded []bool
	}{
		{"1-1", []bool{false, false}},
		{"1a-3a", []bool{false, false, true, true}},
	} {
		m, _ := sprouts.ParseMove(step.move)
		if d = mustPlay(t, d, m); !slices.Equal(d.faded[1:], step.faded) {
			t.Errorf("after %v: faded %v, want %v", m, d.faded[1:], step.faded)
		}
	}
}

func TestClosureAgainstEverySubset(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 7))
	const things = 7
	var c closure
	for range 500 {
		c.reset()
		var needs [things]uint
		for i := range things {
			c.add()
			c.gain[i] = rng.IntN(11) - 5
		}
		gains := slices.Clone(c.gain)
		for range rng.IntN(10) {
			a, b := rng.IntN(things), rng.IntN(things)
			c.require(a, b)
			needs[a] |= 1 << b
		}
		var want, got uint
		most := 0
		for set := range uint(1 << things) {
			total := 0
			for i, gain := range gains {
				if set>>i&1 == 1 {
					if total += gain; needs[i]&^set != 0 {
						total -= 1000
					}
				}
			}
			if total > most { // subsets come before their supersets
				want, most = set, total
			}
		}
		for i, chosen := range c.best() {
			if chosen {
				got |= 1 << i
			}
		}
		if got != want {
			t.Fatalf("gains %v, needs %b: chose %b, want %b", gains, needs, got, want)
		}
	}
}

func BenchmarkMoveOfTwelveSpots(b *testing.B) {
	rng := rand.New(rand.NewPCG(4, 7))
	var d *Drawing
	var moves []sprouts.Move
	for b.Loop() {
		if len(moves) == 0 {
			d, moves = Start(12, square), sproutstest.Game(12, rng)
		}
		d, _ = d.Play(moves[0])
		moves = moves[1:]
	}
}
