// Package heap trades the collector's time for memory.
package heap

import (
	"os"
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

// Sweeper starts collections between frames, so that the runtime need not start one in a frame.
// It hands back what they free, which the runtime would keep after a burst of work.
type Sweeper struct {
	samples [3]metrics.Sample
	busy    atomic.Bool
}

// Sweep collects in the background once the heap is a sixth of the way to its goal. Much later
// is too late: the runtime starts at seven tenths, and counts spans as full that this count has not seen yet.
func (s *Sweeper) Sweep() {
	s.samples = [...]metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(s.samples[:])
	live, now, goal := s.samples[0].Value.Uint64(), s.samples[1].Value.Uint64(), s.samples[2].Value.Uint64()
	if now > live+(goal-live)/6 && s.busy.CompareAndSwap(false, true) {
		go func() {
			debug.FreeOSMemory() // which collects first
			s.busy.Store(false)
		}()
	}
}
