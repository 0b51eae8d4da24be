package heap_test

import (
	"runtime/debug"
	"testing"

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
