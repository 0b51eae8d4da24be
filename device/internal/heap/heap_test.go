package heap_test

import (
	"runtime"
	"runtime/debug"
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

var garbage []byte

func TestSweepingCollectsOnlyFromHalfWay(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(100))
	cycles := func() (n int64) {
		var stats debug.GCStats
		debug.ReadGCStats(&stats)
		return stats.NumGC
	}
	const live = 32 << 20
	kept := make([]byte, live)
	for size, want := range map[int]int64{live * 4 / 10: 0, live * 6 / 10: 1} {
		runtime.GC()
		before := cycles()
		garbage = make([]byte, size)
		garbage = nil
		synctest.Test(t, func(*testing.T) { new(heap.Sweeper).Sweep() }) // which waits for the goroutine
		if got := cycles() - before; got != want {
			t.Errorf("%d collections after %d bytes, want %d", got, size, want)
		}
	}
	runtime.KeepAlive(kept)
}
