package glass

import (
	"bytes"
	"image"
	"math/bits"
)

// tile is the side of the squares that changes are found by. A move and a
// status line may lie far apart, and what is between them needs no paint.
const tile = 16

// group is how many pixels of a row are compared at once.
const group = 4

// changes has a bit for each column and each row of a tile in which a group has changed.
type changes struct{ columns, rows uint16 }

// approach moves the pixels of r towards their targets, until left/256 of the
// way remains. It adds to boxes one round the groups that moved, for each run of tiles.
func approach(boxes []image.Rectangle, shown, target *image.RGBA, r image.Rectangle, left uint32) []image.Rectangle {
	band := make([]changes, (r.Dx()+tile-1)/tile)
	for top := r.Min.Y; top < r.Max.Y; top += tile {
		clear(band)
		for y := top; y < min(top+tile, r.Max.Y); y++ {
			at := shown.PixOffset(r.Min.X, y)
			if from, to := shown.Pix[at:][:4*r.Dx()], target.Pix[at:][:4*r.Dx()]; !bytes.Equal(from, to) {
				approachRow(from, to, left, band, 1<<(y-top))
			}
		}
		for i, c := range band {
			if c.rows == 0 {
				continue
			}
			box := image.Rect(bits.TrailingZeros16(c.columns), bits.TrailingZeros16(c.rows), bits.Len16(c.columns), bits.Len16(c.rows))
			if box = box.Add(image.Pt(r.Min.X+i*tile, top)).Intersect(r); i > 0 && band[i-1].rows != 0 {
				boxes[len(boxes)-1] = boxes[len(boxes)-1].Union(box)
			} else {
				boxes = append(boxes, box)
			}
		}
	}
	return boxes
}

func approachRow(shown, target []uint8, left uint32, band []changes, row uint16) {
	const size = 4 * group
	note := func(i int) {
		c := &band[uint(i)/(4*tile)]
		c.columns, c.rows = c.columns|(1<<group-1)<<(uint(i)/4%tile), c.rows|row
	}
	i, target := 0, target[:len(shown)]
	for ; i <= len(shown)-size; i += size {
		from, to := (*[size]uint8)(shown[i:i+size]), (*[size]uint8)(target[i:i+size])
		if order.Uint64(from[:]) == order.Uint64(to[:]) && order.Uint64(from[8:]) == order.Uint64(to[8:]) {
			continue
		}
		if note(i); left == 0 {
			*from = *to
		} else {
			fade(from[:], to[:], left)
		}
	}
	if !bytes.Equal(shown[i:], target[i:]) {
		note(i)
		fade(shown[i:], target[i:], left)
	}
}

// fade ends a pixel's way once the rest could not be seen, or rounding would leave it short for good.
func fade(shown, target []uint8, left uint32) {
	const unseen = 0xff070707
	for i := 0; i+4 <= len(shown); i += 4 {
		from, to := order.Uint32(shown[i:i+4]), order.Uint32(target[i:i+4])
		if next := mix(to, from, left); next != from && (next^to)&^unseen != 0 {
			to = next
		}
		order.PutUint32(shown[i:i+4], to)
	}
}
