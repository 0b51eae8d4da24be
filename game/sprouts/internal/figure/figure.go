// Package figure is the geometry of a Sprouts picture: spots and lines as
// points, rounded, moved and blended, and freehand strokes read as moves.
// Coordinates are whole numbers, so that every machine reads a stroke alike.
package figure

import (
	"image"
	"slices"

	"handset/game/sprouts"
)

// Track is the distance between lattice tracks in a figure fresh from a drawing.
const Track = 240

// Figure is a picture of a board.
type Figure struct {
	Board sprouts.Board
	Spots []image.Point // by spot, less one
	Gone  []bool        // by spot, less one: rubbed out with the dead part it lay in
	Lines []Line        // two for each move: to its new spot, and on from it
}

// Line runs from one spot to another, in the direction of the move that drew it.
type Line struct {
	From, To int
	Path     Path // empty once the line has been rubbed out
	Faded    bool // no move is left on either side of it
}

// Spot returns where a spot is.
func (f Figure) Spot(spot int) image.Point { return f.Spots[spot-1] }

// Map returns the figure with every point moved.
func (f Figure) Map(move func(image.Point) image.Point) Figure {
	each := func(path Path) Path {
		out := make(Path, len(path))
		for i, p := range path {
			out[i] = move(p)
		}
		return out
	}
	f.Spots = each(f.Spots)
	return f.reshaped(each)
}

// Rounded returns the figure with its square bends made curves. Lines stay apart
// if radius is no more than twice the narrowest gap between tracks.
func (f Figure) Rounded(radius int) Figure {
	return f.reshaped(func(path Path) Path { return path.rounded(radius) })
}

func (f Figure) reshaped(change func(Path) Path) Figure {
	f.Lines = slices.Clone(f.Lines)
	for i := range f.Lines {
		if len(f.Lines[i].Path) > 0 {
			f.Lines[i].Path = change(f.Lines[i].Path)
		}
	}
	return f
}

// Crowded reports whether the last move's line comes within room of an older one,
// other than where it leaves its two spots.
func (f Figure) Crowded(room int) bool {
	old := f.Lines[:len(f.Lines)-2]
	from, to := f.Spot(f.Lines[len(old)].From), f.Spot(f.Lines[len(old)+1].To)
	for _, line := range f.Lines[len(old):] {
		for _, p := range line.Path {
			room := min(room, Distance(p, from)/2, Distance(p, to)/2)
			if slices.ContainsFunc(old, func(l Line) bool { return l.Path.passes(p, room) }) {
				return true
			}
		}
	}
	return false
}

// Blend returns the figure part/whole of the way from an earlier picture of the
// same game to this one. What the earlier one lacks is already in place.
func (f Figure) Blend(earlier Figure, part, whole int) Figure {
	const pieces = 64
	f.Spots, f.Lines = slices.Clone(f.Spots), slices.Clone(f.Lines)
	for i := range min(len(f.Spots), len(earlier.Spots)) {
		if !earlier.Gone[i] {
			f.Spots[i] = mix(earlier.Spots[i], f.Spots[i], part, whole)
		}
	}
	for i := range min(len(f.Lines), len(earlier.Lines)) {
		was, path := earlier.Lines[i].Path, f.Lines[i].Path
		if len(was) == 0 || len(path) == 0 {
			continue
		}
		if part == 0 { // not a pixel must move
			f.Lines[i].Path = was
			continue
		}
		if len(was) == len(path) {
			f.Lines[i].Path = was.towards(path, part, whole)
		} else {
			f.Lines[i].Path = was.resampled(pieces).towards(path.resampled(pieces), part, whole).straightened()
		}
	}
	return f
}
