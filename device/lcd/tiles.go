package lcd

import (
	"image"
	"iter"
)

// tileSize is the side of the squares by which a frame is painted again or left alone.
const tileSize = 16

// tiles is a choice of a frame's squares, row by row. A nil one is all of them.
type tiles struct {
	across int
	chosen []bool
}

// tilesUnder returns the columns and rows of the tiles that r touches.
func tilesUnder(r image.Rectangle) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rectangle{r.Min.Div(tileSize), r.Max.Add(image.Pt(tileSize-1, tileSize-1)).Div(tileSize)}
}

// parts yields what lies of r in each run of chosen tiles. r must be inside the frame.
func (t *tiles) parts(r image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) { t.eachPart(r, yield) }
}

func (t *tiles) eachPart(r image.Rectangle, yield func(image.Rectangle) bool) {
	if t == nil {
		yield(r)
		return
	}
	under := tilesUnder(r)
	for y := under.Min.Y; y < under.Max.Y; y++ {
		row := t.chosen[y*t.across:][:under.Max.X]
		for x := under.Min.X; x < len(row); x++ {
			first := x
			for x < len(row) && row[x] {
				x++
			}
			run := image.Rectangle{image.Pt(first, y).Mul(tileSize), image.Pt(x, y+1).Mul(tileSize)}
			if x > first && !yield(run.Intersect(r)) {
				return
			}
		}
	}
}
