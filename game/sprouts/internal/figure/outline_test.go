package figure

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCrossingsAgreeWithAskingEachPoint(t *testing.T) {
	const rows, step = 12, 4
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		outline := make(Path, r.IntN(14))
		for i := range outline {
			outline[i] = image.Pt(r.IntN(70)-10, r.IntN(70)-10)
		}
		for i, xs := range outline.Crossings(rows, step) {
			for x := -11; x <= 60; x++ {
				before, _ := slices.BinarySearch(xs, x)
				if p := image.Pt(x, i*step); outline.Surrounds(p) != (before%2 == 1) {
					t.Fatalf("%v: crossings %v disagree at %v", outline, xs, p)
				}
			}
		}
	}
}
