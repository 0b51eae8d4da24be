package lcd

import (
	"image"
	"image/color"
	"math"
)

// Fine is how many units of a Curve make a pixel.
const Fine = 16

// Curve paints a smooth line through points. They and the width are in units of
// 1/Fine pixel, with the centre of each pixel at a multiple of Fine.
func (g *Graphics) Curve(points []image.Point, width int, c color.RGBA) {
	if g.blind || len(points) < 2 {
		return
	}
	f := g.frame
	f.curvePoints = f.curvePoints[:0]
	for _, p := range points {
		f.curvePoints = append(f.curvePoints, p.Add(g.area.Min.Mul(Fine)))
	}
	g.add(&mark{kind: curveMark, box: g.Bounds(), colour: c, radius: float64(width) / 2, points: f.curvePoints})
}

// pieceBox holds the pixels that piece i of a curve may touch.
func (m *mark) pieceBox(i int) image.Rectangle {
	a, b, reach := m.points[i], m.points[i+1], (int(2*m.radius)+Fine+1)/2
	// Division rounds towards zero, which errs only where no pixel is drawn.
	return image.Rectangle{
		image.Pt(min(a.X, b.X)-reach+Fine-1, min(a.Y, b.Y)-reach+Fine-1).Div(Fine),
		image.Pt(max(a.X, b.X)+reach+Fine, max(a.Y, b.Y)+reach+Fine).Div(Fine),
	}.Intersect(m.box)
}

func (f *Frame) curve(m *mark, only *tiles) {
	f.curvePieces = f.curvePieces[:0]
	for i, b := range m.points[1:] {
		f.curvePieces = append(f.curvePieces, newSegment(m.points[i], b))
	}
	for i := range f.curvePieces {
		for part := range only.parts(m.pieceBox(i)) {
			f.piece(part, m, f.curvePieces, i)
		}
	}
}

// piece paints one piece of a curve. A pixel at the edge is left to the nearest
// piece, or joints would be blended twice.
func (f *Frame) piece(r image.Rectangle, m *mark, pieces []segment, i int) {
	s, first, last := &pieces[i], i == 0, i == len(pieces)-1
	outer := (m.radius + Fine/2) * (m.radius + Fine/2)
	ink := pixelOf(f.reduce(m.colour))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			fx, fy := x*Fine, y*Fine
			// Pieces are short, so most of the box lies beside a neighbour.
			if along := s.along(fx, fy); along <= 0 && !first || along >= s.span && !last && pieces[i+1].along(fx, fy) > 0 {
				continue
			}
			squared := s.squared(fx, fy)
			if squared >= outer {
				continue
			}
			switch d := (math.Sqrt(squared) - m.radius) / Fine; {
			case d <= -0.5 || m.hard && d <= 0:
				*f.pixel(x, y) = ink
			case !m.hard && isNearest(pieces, i, fx, fy, squared, outer):
				f.blend(f.pixel(x, y), m.colour, d)
			}
		}
	}
}

// isNearest reports whether piece i, at a squared distance from a point, is the
// first of the nearest in its stretch: the pieces either way that stay within outer.
func isNearest(pieces []segment, i, x, y int, squared, outer float64) bool {
	for _, step := range [...]int{-1, 1} {
		for j := i + step; j >= 0 && j < len(pieces); j += step {
			other := pieces[j].squared(x, y)
			if other < squared || other == squared && j < i {
				return false
			}
			if other >= outer {
				break
			}
		}
	}
	return true
}
