package heap_test

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"testing/synctest"

	"handset/device/internal/heap"
)

func TestGOGCHasTheLastWord(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(80))
	for gogc, want := range map[string]int{"": 25, "80": 80} {
		t.Setenv("GOGC", gogc)
		undo := heap.CollectAt(25)
		if got := debug.SetGCPercent(want); got != want {
			t.Errorf("GOGC=%q: collects at %d%%, want %d%%", gogc, got, want)
		}
		undo()
		if got := debug.SetGCPercent(80); got != 80 {
			t.Errorf("GOGC=%q: left at %d%%", gogc, got)
		}
	}
}

var (
	garbage  []byte
	pointers []*byte
)

func TestEveryCollectionFallsBetweenFrames(t *testing.T) {
	var sweeper heap.Sweeper
	collectsBetween(t, func() {
		synctest.Test(t, func(*testing.T) { sweeper.Sweep() }) // which waits for the goroutine
	})
}

func TestEveryCollectionFallsBetweenSteps(t *testing.T) { collectsBetween(t, new(heap.Sweeper).Level) }

// The heap is like the window's: a few large pictures, and small garbage of many sizes in each frame.
func collectsBetween(t *testing.T, between func()) {
	defer debug.SetGCPercent(debug.SetGCPercent(25))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	cycles := func(kind string) uint64 {
		sample := []metrics.Sample{{Name: "/gc/cycles/" + kind + ":gc-cycles"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	pictures := make([]byte, 8<<20)
	runtime.GC()
	automatic, forced := cycles("automatic"), cycles("forced")
	const frames = 300
	for range frames {
		for size := 1; size < 500; size += 1 + size/12 {
			garbage, pointers = make([]byte, 8*size), make([]*byte, size)
		}
		between()
	}
	if automatic, forced = cycles("automatic")-automatic, cycles("forced")-forced; automatic > 0 || forced > frames/3 {
		t.Errorf("%d collections fell in the %d frames, and %d between them", automatic, frames, forced)
	}
	runtime.KeepAlive(pictures)
}
