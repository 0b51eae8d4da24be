// Package heap trades the collector's time for memory.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// CollectAt has garbage collected once the heap has grown by a percentage,
// unless the user has chosen one with GOGC.
func CollectAt(percent int) (undo func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	before := debug.SetGCPercent(percent)
	return func() { debug.SetGCPercent(before) }
}

// Sweeper starts collections between frames or steps, so that the runtime need not start one in them.
type Sweeper struct {
	samples [3]metrics.Sample
	busy    atomic.Bool
}

// Sweep collects in the background once the heap is a sixth of the way to its goal. Much later
// is too late: the runtime starts at seven tenths, and counts spans as full that this count has not seen yet.
// It hands back what is freed, which the runtime would keep after a burst of work.
func (s *Sweeper) Sweep() {
	if s.past(6) && s.busy.CompareAndSwap(false, true) {
		go func() {
			debug.FreeOSMemory() // which collects first
			s.busy.Store(false)
		}()
	}
}

// Level is for the gaps in work that can wait: it collects there and then, once the heap is a quarter of the way
// to its goal. A collection beside the work ends sooner or later by chance, so the peak would creep up with time.
func (s *Sweeper) Level() {
	if s.past(4) {
		runtime.GC()
	}
}

// past reports whether the heap has grown by 1/nth of the way to its goal.
func (s *Sweeper) past(nth uint64) bool {
	s.samples = [...]metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(s.samples[:])
	live, now, goal := s.samples[0].Value.Uint64(), s.samples[1].Value.Uint64(), s.samples[2].Value.Uint64()
	return now > live+(goal-live)/nth
}
