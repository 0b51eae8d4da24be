package window

import (
	"image"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"handset/device/internal/heap"
)

const (
	// bandBytes bounds one upload, because Ebitengine keeps its copies of the last 31 for good.
	// With much less, a frame would take more than 31 and have to allocate the rest.
	bandBytes = 32 << 10
	// stripWidth is one whose rows add up to just bandBytes.
	stripWidth = 256
	// settleTime is how long after the last change of size the old pictures are let go.
	settleTime = 700 * time.Millisecond
	// gcPercent is low since the heap is mostly pixels, which are large and cost nothing to mark.
	gcPercent = 15
)

// uploader copies the changed parts of a picture to the screen.
type uploader struct {
	screen *ebiten.Image
	dirty  []image.Rectangle
	band   []byte
	tidy   *time.Timer
}

func (u *uploader) upload(screen *ebiten.Image, picture *image.RGBA) {
	if screen != u.screen {
		// The last bands are of the full size, so that the copies kept are large enough for any other.
		rest, strip := picture.Rect, picture.Rect
		rest.Min.X, strip.Max.X = stripWidth, stripWidth
		u.screen, u.dirty = screen, []image.Rectangle{rest, strip}
		u.tidySoon()
	}
	for _, r := range u.dirty {
		for r = r.Intersect(picture.Rect).Intersect(screen.Bounds()); !r.Empty(); {
			band := r
			band.Max.Y = min(r.Min.Y+max(bandBytes/(4*r.Dx()), 1), r.Max.Y)
			u.band = u.band[:0]
			for ; r.Min.Y < band.Max.Y; r.Min.Y++ {
				u.band = append(u.band, picture.Pix[picture.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]...)
			}
			part := screen.RecyclableSubImage(band)
			part.WritePixels(u.band)
			part.Recycle()
		}
	}
	u.dirty = u.dirty[:0]
}

// tidySoon returns the memory of a whole repaint to the system. An idle window
// allocates too little for the collector ever to do so.
func (u *uploader) tidySoon() {
	if u.tidy != nil {
		u.tidy.Reset(settleTime)
		return
	}
	u.tidy = time.AfterFunc(settleTime, func() {
		heap.CollectAt(gcPercent) // not sooner, or it would slow the start
		debug.FreeOSMemory()
	})
}
