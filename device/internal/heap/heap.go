// Package heap trades the collector's time for memory.
package heap

import (
	"os"
	"runtime/debug"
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
