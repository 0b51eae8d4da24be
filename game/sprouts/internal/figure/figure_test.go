package figure

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRoundingKeepsEndsAndStaysNearTheBend(t *testing.T) {
	path := Path{{0, 0}, {960, 0}, {960, 960}}.rounded(Track)
	if path[0] != image.Pt(0, 0) || path[1] != image.Pt(720, 0) || path[len(path)-1] != image.Pt(960, 960) {
		t.Errorf("the straight parts moved: %v", path)
	}
	for _, p := range path[1 : len(path)-1] {
		if r := Distance(p, image.Pt(720, 240)); r < Track-2 || r > Track+2 {
			t.Errorf("%v is %d from the centre of the bend", p, r)
		}
	}
}

func TestBlendRunsFromOnePictureToTheOther(t *testing.T) {
	line := func(path ...image.Point) Figure {
		return Figure{Spots: []image.Point{path[0], path[len(path)-1]}, Gone: []bool{false, false}, Lines: []Line{{From: 1, To: 2, Path: path}}}
	}
	was, now := line(image.Pt(0, 0), image.Pt(640, 0)), line(image.Pt(0, 100), image.Pt(320, 100), image.Pt(640, 100))
	for part, y := range []int{0, 50, 100} {
		f := now.Blend(was, part, 2)
		if slices.ContainsFunc(slices.Concat(f.Lines[0].Path, f.Spots), func(p image.Point) bool { return p.Y != y }) {
			t.Errorf("%d/2 of the way: %v", part, f)
		}
	}
	if start := now.Blend(was, 0, 2).Lines[0].Path; !slices.Equal(start, was.Lines[0].Path) {
		t.Errorf("the line starts as %v", start)
	}
}

func TestStraighteningKeepsToThePath(t *testing.T) {
	if got := (Path{{0, 0}, {300, 1}, {600, 0}, {600, 200}, {600, 900}, {600, 500}}).straightened(); !slices.Equal(got, Path{{0, 0}, {600, 0}, {600, 900}, {600, 500}}) {
		t.Errorf("a bend and a turn back became %v", got)
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		path := Path{{-500, 0}, {}}
		for range 1 + r.IntN(4) {
			path = append(path, path[len(path)-1].Add(image.Pt(r.IntN(3)*r.IntN(900), r.IntN(3)*r.IntN(900))))
		}
		path = path.rounded(Track).resampled(64)
		short := path.straightened()
		for _, p := range path {
			away := Distance(short[0], p)
			for i := 1; i < len(short); i++ {
				away = min(away, Distance(nearest(short[i-1], short[i], p), p))
			}
			if away > 3 || short[len(short)-1] != path[64] {
				t.Fatalf("%v of %v is %d from %v", p, path, away, short)
			}
		}
	}
}

func TestALineIsCrowdedOnlyAwayFromItsSpots(t *testing.T) {
	f := Figure{Spots: []image.Point{{0, 0}, {900, 0}}, Lines: []Line{{From: 1, To: 2, Path: Path{{0, 0}, {900, 0}}}}}
	for height, want := range map[int]bool{49: true, 50: false} {
		arch := f.with(Path{{0, 0}, {0, 10}, {0, height}, {900, height}, {900, 0}}, 1, 2)
		if got := arch.Crowded(50); got != want {
			t.Errorf("an arch %d above a line: crowded is %v", height, got)
		}
	}
}

func TestDashesStartAndEndWithInk(t *testing.T) {
	dashes := Path{{0, 0}, {1300, 0}}.Dashes(300)
	want := []Path{{{0, 0}, {100, 0}, {200, 0}, {300, 0}}, {{500, 0}, {600, 0}, {700, 0}, {800, 0}}, {{1000, 0}, {1100, 0}, {1200, 0}, {1300, 0}}}
	if !slices.EqualFunc(dashes, want, slices.Equal) {
		t.Errorf("got %v, want %v", dashes, want)
	}
}
