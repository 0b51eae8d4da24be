package lcd

import (
	"image"
	"math"
)

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// segment is a straight stretch that starts at a.
type segment struct {
	a            image.Point
	dx, dy, span float64
}

func newSegment(a, b image.Point) segment {
	dx, dy := float64(b.X-a.X), float64(b.Y-a.Y)
	return segment{a, dx, dy, dx*dx + dy*dy}
}

// along is how far a point lies in the segment's direction: 0 at its start and span at its end.
func (s *segment) along(x, y int) float64 { return float64(x-s.a.X)*s.dx + float64(y-s.a.Y)*s.dy }

// squared is the square of a point's distance from the segment.
func (s *segment) squared(x, y int) float64 {
	px, py := float64(x-s.a.X), float64(y-s.a.Y)
	switch along := s.along(x, y); {
	case along >= s.span:
		px, py = px-s.dx, py-s.dy
	case along > 0:
		across := px*s.dy - py*s.dx
		return across * across / s.span
	}
	return px*px + py*py
}
