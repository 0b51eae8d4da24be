package glass

import (
	"bytes"
	"encoding/binary"
	"image"
)

// tile is the side of the squares that changes are found by. A move and a
// status line may lie far apart, and what is between them needs no paint.
const tile = 16

// appendDifferences adds a box round the pixels in which two frames differ, for each run of tiles in r.
func appendDifferences(boxes []image.Rectangle, a, b *image.RGBA, r image.Rectangle) []image.Rectangle {
	for top := r.Min.Y; top < r.Max.Y; top += tile {
		inRun := false
		for left := r.Min.X; left < r.Max.X; left += tile {
			box := difference(a, b, image.Rect(left, top, left+tile, top+tile).Intersect(r))
			switch {
			case box.Empty():
			case inRun:
				boxes[len(boxes)-1] = boxes[len(boxes)-1].Union(box)
			default:
				boxes = append(boxes, box)
			}
			inRun = !box.Empty()
		}
	}
	return boxes
}

// difference is the box round the pixels of r in which two frames differ.
func difference(a, b *image.RGBA, r image.Rectangle) image.Rectangle {
	box := image.Rectangle{r.Max, r.Min}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		at := a.PixOffset(r.Min.X, y)
		rowA, rowB := a.Pix[at:][:4*r.Dx()], b.Pix[at:][:4*r.Dx()]
		if bytes.Equal(rowA, rowB) {
			continue
		}
		same := func(x int) bool {
			return binary.LittleEndian.Uint32(rowA[4*(x-r.Min.X):]) == binary.LittleEndian.Uint32(rowB[4*(x-r.Min.X):])
		}
		left, right := r.Min.X, r.Max.X
		for left < box.Min.X && same(left) {
			left++
		}
		for right > box.Max.X && same(right-1) {
			right--
		}
		box = image.Rectangle{image.Pt(left, min(box.Min.Y, y)), image.Pt(right, y+1)}
	}
	return box
}
