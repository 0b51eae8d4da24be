package figure

import (
	"image"
	"math"
	"slices"
)

// Path is a chain of straight pieces. As an outline, it closes on itself.
type Path []image.Point

func cross(a, b image.Point) int { return a.X*b.Y - a.Y*b.X }
func dot(a, b image.Point) int   { return a.X*b.X + a.Y*b.Y }

// Distance returns how far apart two points are, rounded down. A square root is
// exactly rounded on every machine, so this is too.
func Distance(p, q image.Point) int { return int(math.Sqrt(float64(dot(p.Sub(q), p.Sub(q))))) }

// mix returns the point part/whole of the way from p to q.
func mix(p, q image.Point, part, whole int) image.Point {
	if whole == 0 {
		return p
	}
	return p.Add(q.Sub(p).Mul(part).Div(whole))
}

// lengths returns how far along the path each of its points lies.
func (path Path) lengths() []int {
	along := make([]int, len(path))
	for i := 1; i < len(path); i++ {
		along[i] = along[i-1] + Distance(path[i-1], path[i])
	}
	return along
}

// Cut returns the path up to part/whole of its length, and the rest of it.
func (path Path) Cut(part, whole int) (head, tail Path) {
	along := path.lengths()
	at, i := along[len(along)-1]*part/whole, 1
	for i < len(path)-1 && along[i] < at {
		i++
	}
	p := mix(path[i-1], path[i], at-along[i-1], along[i]-along[i-1])
	return append(path[:i:i], p), append(Path{p}, path[i:]...)
}

// resampled returns pieces+1 points evenly spaced along the path.
func (path Path) resampled(pieces int) Path {
	along := path.lengths()
	out := make(Path, pieces+1)
	for n, i := 0, 1; n <= pieces; n++ {
		at := along[len(along)-1] * n / pieces
		for i < len(path)-1 && along[i] < at {
			i++
		}
		out[n] = mix(path[i-1], path[i], at-along[i-1], along[i]-along[i-1])
	}
	return out
}

// towards returns the path with each point moved part/whole of the way to its fellow in another.
func (path Path) towards(other Path, part, whole int) Path {
	out := make(Path, len(path))
	for i := range path {
		out[i] = mix(path[i], other[i], part, whole)
	}
	return out
}

// straightened returns the path without the points that lie on a straight piece, which
// is much quicker to paint whole. A slanting one is left in parts, as its box is mostly empty.
func (path Path) straightened() Path {
	const tolerance, slant = 2, 96
	straight := func(stretch Path) bool {
		a, b := stretch[0], stretch[len(stretch)-1]
		way := b.Sub(a)
		return min(max(way.X, -way.X), max(way.Y, -way.Y)) <= slant && !slices.ContainsFunc(stretch, func(p image.Point) bool {
			along, aside := dot(way, p.Sub(a)), cross(way, p.Sub(a))
			return along < 0 || along > dot(way, way) || aside*aside >= tolerance*tolerance*dot(way, way)
		})
	}
	out, from := make(Path, 1, len(path)), 0
	out[0] = path[0]
	for i := 1; i < len(path); i++ {
		if i == len(path)-1 || !straight(path[from:i+2]) {
			out, from = append(out, path[i]), i
		}
	}
	return out
}

// rounded returns the path with each bend replaced by a curve that starts up
// to radius before it.
func (path Path) rounded(radius int) Path {
	const pieces = 8
	// reach returns where the curve at bend i meets the stretch towards j.
	reach := func(i, j int) image.Point {
		length := Distance(path[i], path[j])
		room := length / 2
		if j == 0 || j == len(path)-1 {
			room = length
		}
		return mix(path[i], path[j], min(radius, room), length)
	}
	out := append(make(Path, 0, (pieces+1)*(len(path)-1)+1), path[0])
	add := func(p image.Point) {
		if p != out[len(out)-1] {
			out = append(out, p)
		}
	}
	for i := 1; i < len(path)-1; i++ {
		a, b := reach(i, i-1), reach(i, i+1)
		for n := 0; n <= pieces; n++ {
			// A quarter of an ellipse, from the cosines of eighths of a right angle.
			p := mix(a, path[i], cosines[pieces-n], cosines[0])
			add(p.Add(b.Sub(path[i]).Mul(cosines[0] - cosines[n]).Div(cosines[0])))
		}
	}
	add(path[len(path)-1])
	return out
}

var cosines = [...]int{1000, 981, 924, 831, 707, 556, 383, 195, 0}

// meet returns a point that the pieces ab and cd share, if they do.
func meet(a, b, c, d image.Point) (image.Point, bool) {
	if max(a.X, b.X) < min(c.X, d.X) || max(c.X, d.X) < min(a.X, b.X) ||
		max(a.Y, b.Y) < min(c.Y, d.Y) || max(c.Y, d.Y) < min(a.Y, b.Y) {
		return a, false
	}
	sideA, sideB := cross(d.Sub(c), a.Sub(c)), cross(d.Sub(c), b.Sub(c))
	sideC, sideD := cross(b.Sub(a), c.Sub(a)), cross(b.Sub(a), d.Sub(a))
	apart := func(x, y int) bool { return x > 0 && y > 0 || x < 0 && y < 0 }
	if apart(sideA, sideB) || apart(sideC, sideD) {
		return a, false
	}
	return mix(a, b, sideA, sideA-sideB), true
}

// nearest returns the point of the piece ab that is closest to p.
func nearest(a, b, p image.Point) image.Point {
	whole := dot(b.Sub(a), b.Sub(a))
	return mix(a, b, min(max(dot(p.Sub(a), b.Sub(a)), 0), whole), whole)
}

// passes reports whether the path comes nearer to p than room.
func (path Path) passes(p image.Point, room int) bool {
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		far := p.X+room < min(a.X, b.X) || p.X-room > max(a.X, b.X) || p.Y+room < min(a.Y, b.Y) || p.Y-room > max(a.Y, b.Y)
		if !far && Distance(nearest(a, b, p), p) < room {
			return true
		}
	}
	return false
}

// Dashes returns the path cut into dashes, with gaps as long as two thirds of one.
func (path Path) Dashes(length int) (dashes []Path) {
	along := path.lengths()
	points := path.resampled(5*(3*along[len(along)-1]/(5*length)) + 3)
	for i := 0; i < len(points); i += 5 {
		dashes = append(dashes, points[i:i+4])
	}
	return dashes
}
