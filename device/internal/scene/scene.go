// Package scene draws a list of items on an image, and repaints only where
// the list differs from the one before.
package scene

import (
	"image"
	"slices"
)

// Item is something to draw. Items must be comparable: one that equals an item
// of the last picture is taken to look the same, unless it is spoilt.
type Item interface {
	Bounds() image.Rectangle
	// Paint draws the part of the item that lies within dst's bounds.
	Paint(dst *image.RGBA)
}

// solid is an item that may hide whatever lies beneath its bounds.
type solid interface {
	Item
	Opaque() bool
}

// Scene is an image and the items on it. Its zero value has no size.
type Scene struct {
	image *image.RGBA
	// layers are the items added, and shown those of the last picture, from the bottom up.
	layers, shown []Layer
	dirty         []image.Rectangle
}

// Layer is an item with its bounds, which tell most items apart quickly.
type Layer struct {
	bounds image.Rectangle
	item   Item
}

// Image returns the picture as of the last Render.
func (s *Scene) Image() *image.RGBA { return s.image }

// Resize sets the size of the picture.
func (s *Scene) Resize(size image.Point) {
	if s.image == nil || s.image.Rect.Max != size {
		s.image = image.NewRGBA(image.Rectangle{Max: size})
		s.shown, s.dirty = nil, []image.Rectangle{s.image.Rect}
	}
}

// Add lays an item over those added since the last Render.
func (s *Scene) Add(item Item) {
	if bounds := item.Bounds(); bounds.Overlaps(s.image.Rect) {
		s.layers = append(s.layers, Layer{bounds, item})
	}
}

// Layers returns what has been added since the last Render.
func (s *Scene) Layers() []Layer { return s.layers }

// AddLayers adds again some layers of a picture of the same size.
func (s *Scene) AddLayers(layers []Layer) { s.layers = append(s.layers, layers...) }

// Spoil has a part repainted, for an item whose content has changed.
func (s *Scene) Spoil(r image.Rectangle) {
	// Each rectangle costs a pass over the items and an upload, which is worth about this many pixels.
	const overhead = 2000
	if r = r.Intersect(s.image.Rect); r.Empty() {
		return
	}
	for {
		i := slices.IndexFunc(s.dirty, func(other image.Rectangle) bool { return area(r.Union(other)) <= area(r)+area(other)+overhead })
		if i < 0 {
			break
		}
		r = r.Union(s.dirty[i])
		s.dirty = slices.Delete(s.dirty, i, i+1)
	}
	s.dirty = append(s.dirty, r)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// Render brings the picture up to date with the items added, and returns the parts that changed.
func (s *Scene) Render() []image.Rectangle {
	// Layers that both pictures have, in the same order, need no paint.
	rest := s.shown
	for _, l := range s.layers {
		i := slices.Index(rest, l)
		if i < 0 {
			s.Spoil(l.bounds)
			continue
		}
		s.spoilAll(rest[:i])
		rest = rest[i+1:]
	}
	s.spoilAll(rest)
	dirty := s.dirty
	for _, r := range dirty {
		s.repaint(r)
	}
	clear(s.shown)
	s.shown, s.layers, s.dirty = s.layers, s.shown[:0], nil
	return dirty
}

func (s *Scene) spoilAll(gone []Layer) {
	for _, l := range gone {
		s.Spoil(l.bounds)
	}
}

func (s *Scene) repaint(r image.Rectangle) {
	first := 0
	for i, l := range s.layers {
		if r.In(l.bounds) {
			if cover, ok := l.item.(solid); ok && cover.Opaque() {
				first = i
			}
		}
	}
	dst := s.image.SubImage(r).(*image.RGBA)
	for _, l := range s.layers[first:] {
		if l.bounds.Overlaps(r) {
			l.item.Paint(dst)
		}
	}
}
