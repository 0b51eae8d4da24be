package figure

import (
	"image"
	"iter"
	"slices"
)

// Clockwise reports whether an outline runs clockwise on the screen, so that
// its inside is on its right.
func (path Path) Clockwise() bool { return path.signedArea() > 0 }

// Area returns the area inside an outline.
func (path Path) Area() int { return max(path.signedArea(), -path.signedArea()) / 2 }

func (path Path) signedArea() (area int) {
	for a, b := range path.sides() {
		area += cross(a, b)
	}
	return area
}

// sides yields the ends of each piece of an outline.
func (path Path) sides() iter.Seq2[image.Point, image.Point] {
	return func(yield func(a, b image.Point) bool) {
		for i, a := range path {
			if i++; i == len(path) {
				i = 0
			}
			if !yield(a, path[i]) {
				return
			}
		}
	}
}

// downwards returns the upper end of a side first, so that both banks of a line agree on where it runs.
func downwards(a, b image.Point) (top, bottom image.Point) {
	if a.Y > b.Y {
		return b, a
	}
	return a, b
}

// Surrounds reports whether a point that is not on an outline is inside it.
func (path Path) Surrounds(p image.Point) (inside bool) {
	for a, b := range path.sides() {
		if a, b = downwards(a, b); a.Y <= p.Y && p.Y < b.Y && mix(a, b, p.Y-a.Y, b.Y-a.Y).X < p.X {
			inside = !inside
		}
	}
	return inside
}

// Crossings returns where an outline crosses each of some rows, from left to right. Row i lies at the height i*step.
func (path Path) Crossings(rows, step int) [][]int {
	const usual = 4
	xs, room := make([][]int, rows), make([]int, usual*rows)
	for i := range xs {
		xs[i] = room[usual*i:][:0:usual]
	}
	for a, b := range path.sides() {
		a, b = downwards(a, b)
		for i := max(a.Y+step-1, 0) / step; i < rows && i*step < b.Y; i++ {
			xs[i] = append(xs[i], mix(a, b, i*step-a.Y, b.Y-a.Y).X)
		}
	}
	for _, row := range xs {
		slices.Sort(row)
	}
	return xs
}
