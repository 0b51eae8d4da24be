package lcd

import (
	"image"
	"math"
	"math/bits"
	"slices"
)

// maxMarks bounds a draft's memory. A picture with more is painted whole, as it is drawn.
const maxMarks = 2000

// draft is a picture that has been drawn but not yet painted.
type draft struct {
	open  bool
	marks []mark
	// rows and points hold copies for the marks, since an app may use its own again.
	rows   []uint64
	points []image.Point
	// stamps holds a hash of the marks on each tile, and painted that of what the tile shows, if known.
	stamps, painted []uint64
	stale           tiles
}

// Repaint has paint draw a whole new picture, and returns the parts of the frame
// that may have changed. Where the same things are drawn as in the last Repaint
// no pixel is painted, so paint must cover the frame, and cannot read what it has drawn.
func (f *Frame) Repaint(paint func()) (changed []image.Rectangle) {
	d, grid := &f.draft, tilesUnder(f.Bounds()).Max
	if d.stamps == nil {
		d.stamps, d.stale = make([]uint64, grid.X*grid.Y), tiles{grid.X, make([]bool, grid.X*grid.Y)}
	}
	clear(d.stamps)
	d.open, d.marks, d.rows, d.points = true, d.marks[:0], d.rows[:0], d.points[:0]
	defer func() {
		if d.open {
			f.abandonDraft() // paint has panicked, and the frame shows how far it got
		}
	}()
	if paint(); !d.open {
		return []image.Rectangle{f.Bounds()}
	}
	for i, stamp := range d.stamps {
		d.stale.chosen[i] = len(d.painted) == 0 || stamp != d.painted[i]
	}
	f.paintDraft(&d.stale)
	d.painted = append(d.painted[:0], d.stamps...)
	return slices.Collect(d.stale.parts(f.Bounds()))
}

func (f *Frame) paintDraft(only *tiles) {
	for i := range f.draft.marks {
		f.paint(&f.draft.marks[i], only)
	}
	f.draft.open = false
}

// abandonDraft readies the frame for pixels that no stamp knows of.
func (f *Frame) abandonDraft() {
	if f.draft.painted = f.draft.painted[:0]; f.draft.open {
		f.paintDraft(nil)
	}
}

func (f *Frame) add(m *mark) {
	d := &f.draft
	if !d.open || len(d.marks) == maxMarks {
		f.abandonDraft()
		f.paint(m, nil)
		return
	}
	if n := len(d.marks); n > 0 && m.kind == fillMark {
		d.marks[n-1].trim(m.box)
	}
	d.marks = append(d.marks, *m)
	kept := &d.marks[len(d.marks)-1]
	kept.rows, kept.points = keep(&d.rows, m.rows), keep(&d.points, m.points)

	hash := m.hash()
	if m.kind != curveMark {
		d.stamp(m.box, hash)
	}
	for i := range len(m.points) - 1 {
		d.stamp(m.pieceBox(i), hash)
	}
}

// trim gives up the top of a mark if a fill hides it, as an app's background does the phone's.
func (m *mark) trim(hidden image.Rectangle) {
	if top := (image.Rectangle{m.box.Min, image.Pt(m.box.Max.X, m.box.Min.Y+1)}); top.In(hidden) {
		m.box.Min.Y = min(hidden.Max.Y, m.box.Max.Y)
	}
}

func keep[T any](store *[]T, values []T) []T {
	*store = append(*store, values...)
	return (*store)[len(*store)-len(values):]
}

func (d *draft) stamp(r image.Rectangle, hash uint64) {
	under := tilesUnder(r)
	for y := under.Min.Y; y < under.Max.Y; y++ {
		row := d.stamps[y*d.stale.across:][under.Min.X:under.Max.X]
		for x, stamp := range row {
			row[x] = stir(stamp, hash)
		}
	}
}

func (m *mark) hash() uint64 {
	h := uint64(m.kind)<<32 | uint64(m.colour.R)<<16 | uint64(m.colour.G)<<8 | uint64(m.colour.B)
	if m.hard {
		h |= 1 << 24
	}
	h = stir(stir(stir(0, h), math.Float64bits(m.radius)), math.Float64bits(m.inner))
	for _, row := range m.rows {
		h = stir(h, row)
	}
	for _, points := range [...][]image.Point{{m.box.Min, m.box.Max, m.a, m.b}, m.points} {
		for _, p := range points {
			h = stir(h, uint64(p.X)<<32|uint64(uint32(p.Y)))
		}
	}
	return h
}

// stir adds a value to a hash. The constants are the fractions of the golden ratio and of pi.
func stir(hash, value uint64) uint64 {
	high, low := bits.Mul64(hash^value^0x243f6a8885a308d3, 0x9e3779b97f4a7c15)
	return high ^ low
}
