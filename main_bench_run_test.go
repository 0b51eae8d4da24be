//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// BenchmarkHeadless plays demo games on the C55 with no display, and ten times as many, by turns.
// A power cut parts the games, so that no idle device time is counted.
func BenchmarkHeadless(b *testing.B) {
	const games, rounds = 500, 7
	handset := build(b, ".")
	var short, long headlessRuns
	for range rounds {
		short.play(b, handset, games)
		long.play(b, handset, 10*games)
	}
	b.ReportMetric(short.deviceTime.Seconds()/percentile(short.seconds, 50), "x-real-time")
	b.ReportMetric(percentile(long.seconds, 50)/percentile(short.seconds, 50), "10x-time")
	for name, runs := range map[string]headlessRuns{"": short, "10x-": long} {
		b.ReportMetric(percentile(runs.peaks, 50), name+"peak-MiB")
		b.ReportMetric(percentile(runs.data, 50), name+"data-MiB")
	}
	b.ReportMetric(0, "ns/op")
}

// headlessRuns holds a figure for each run of one script.
type headlessRuns struct {
	deviceTime time.Duration
	seconds    []float64
	// peaks is the largest resident set. data leaves out the pages of the program's own file, and is
	// a run's median, since the highest of ten times as many samples is higher by chance alone.
	peaks, data []float64
}

func (r *headlessRuns) play(b *testing.B, handset string, games int) {
	var out bytes.Buffer
	cmd := exec.Command(handset, "run", demo(b, games, "restart"), "--device", "c55", "--out", b.TempDir())
	cmd.Stdout = &out
	start := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	samples := make(chan []float64)
	go func() { samples <- watchData(cmd.Process.Pid) }()
	err := cmd.Wait()
	r.seconds = append(r.seconds, time.Since(start).Seconds())
	var state struct {
		TimeMS int64 `json:"time_ms"`
	}
	if err == nil {
		err = json.Unmarshal(out.Bytes(), &state)
	}
	if err != nil {
		b.Fatal(err)
	}
	r.deviceTime = time.Duration(state.TimeMS) * time.Millisecond
	r.peaks = append(r.peaks, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	r.data = append(r.data, percentile(<-samples, 50))
}

// watchData samples the MiB of a process's anonymous memory until it ends.
func watchData(pid int) (samples []float64) {
	for {
		kib := procNumber(fmt.Sprintf("/proc/%d/status", pid), `RssAnon:\s*(\d+)`)
		if kib == 0 && len(samples) > 0 {
			return samples
		}
		samples = append(samples, kib/1024)
		time.Sleep(20 * time.Millisecond)
	}
}
