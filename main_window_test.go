//go:build linux

package main

import (
	"bytes"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"handset/device/apptest"
	"handset/device/lcd"
	"handset/skins"
	"handset/skins/body"
)

func eventually(t *testing.T, what string, ok func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !ok(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// TestWindowPlaysAWholeGame plays XdOts against the computer in the real
// window, with one move by keyboard and the next by clicks on the drawn keys.
// A phone with no display gets the same keys, and says what must be saved.
func TestWindowPlaysAWholeGame(t *testing.T) {
	data := t.TempDir()
	window := newDisplay(t).start("handset", "--data", data, "--seed", "7")
	id := window.shown()
	twin := apptest.Start(t, apps()[0], "phone seed=7")

	// In a window this narrow the phone is in the middle, to within a few pixels.
	c55, err := skins.Find("c55", "")
	if err != nil {
		t.Fatal(err)
	}
	picture := body.New(c55, 2)
	size := picture.Bounds().Max.Add(image.Pt(60, 120))
	origin := lcd.Centred(image.Rectangle{Max: size}, picture.Bounds().Max).Min
	window.xdotool("windowsize %s %d %d", id, size.X, size.Y)
	window.await("the new size", func(f frame) bool { return f.size == size })

	press := func(mouse bool, key skins.KeyName, desktop string) {
		if at := lcd.Middle(picture.KeyBounds(key)).Add(origin); mouse {
			window.input("mousemove --window %s %d %d click 1", id, at.X, at.Y)
		} else {
			window.input("key %s", desktop)
		}
		twin.Do("press "+string(key), "wait idle")
	}
	settled := func() bool {
		saved, _ := os.ReadFile(filepath.Join(data, "xdots.json")) // not there at first
		return bytes.Equal(saved, twin.Saved())
	}
	press(false, skins.SoftRight, "Return")
	turn := 0
	for ; twin.Value("winner") == ""; turn++ {
		mouse := turn%2 == 1
		for i := 0; slices.Contains(strings.FieldsFunc(twin.Value("moves"), notDigit), twin.Value("pointer")); i++ {
			if i%4 == 3 {
				press(mouse, "8", "KP_Down") // the numpad's 2
			} else {
				press(mouse, "6", "Right")
			}
		}
		press(mouse, skins.SoftRight, "Return")
		press(mouse, skins.SoftRight, "F2")
		eventually(t, "the moves "+twin.Value("moves"), settled)
		// The computer's move is saved first and drawn after. Shift does nothing but make frames that tell the time.
		window.input("key Shift_L")
		for drawn := window.last.deviceTime + drawingTime; window.last.deviceTime < drawn; time.Sleep(50 * time.Millisecond) {
			window.input("key Shift_L")
		}
	}
	if turn < 2 {
		t.Errorf("the game was over before the mouse had a turn: %s", twin.Value("moves"))
	}
}

// drawingTime is more than the longest move takes to be drawn.
const drawingTime = 1200 * time.Millisecond

func notDigit(r rune) bool { return r < '0' || r > '9' }

// TestWindowReadsRealKeyboards checks against a real X server what the
// workbench's own tests assume of one. A recording tells which keys arrived.
func TestWindowReadsRealKeyboards(t *testing.T) {
	if _, err := exec.LookPath("setxkbmap"); err != nil {
		t.Skip("changing the keyboard layout needs setxkbmap")
	}
	d := newDisplay(t)
	for layout, keys := range map[string]string{
		"us": "asterisk numbersign 8 KP_Home Num_Lock KP_7 Num_Lock q",
		"de": "asterisk numbersign 8 KP_Home KP_7 q",
		"fr": "asterisk numbersign 8 KP_Home KP_7 q",
	} {
		d.run("setxkbmap", layout)
		data := t.TempDir()
		window := d.start("handset", "--data", data, "--device", "generic")
		window.shown()
		for _, key := range strings.Fields("F8 " + keys + " F8") {
			window.xdotool("key %s", key)
			// A key with Shift may take two frames, so one more press marks its end.
			window.input("key F6")
			time.Sleep(50 * time.Millisecond)
		}
		script := recording(t, window, data)
		var got []string
		for _, step := range regexp.MustCompile(`(?m)^(?:press|hold|keydown) (\w+)`).FindAllSubmatch(script, -1) {
			got = append(got, string(step[1]))
		}
		if want := "star hash 8 1 1 softleft"; strings.Join(got, " ") != want {
			t.Errorf("layout %s: the phone got %q, want %q", layout, got, want)
		}
	}
}

// recording waits for the first script recorded on the generic handset, and closes the window.
func recording(t *testing.T, window *program, data string) (script []byte) {
	eventually(t, "the recording", func() bool {
		script, _ = os.ReadFile(filepath.Join(data, "captures", "xdots-generic-001.txt")) // not there at first
		return bytes.Contains(script, []byte("shot"))
	})
	halt(window.cmd)
	return script
}

func TestWindowLetsGoOfAKeyWithTheFocus(t *testing.T) {
	data := t.TempDir()
	window := newDisplay(t).start("handset", "--data", data, "--device", "generic")
	id, root := window.shown(), window.xdotool("search --maxdepth 0 --name .*")
	window.input("mousemove 1919 1079 key F8")
	window.input("keydown 5")
	window.xdotool("windowfocus %s sleep 0.2 keyup 5 windowfocus --sync %s", root, id)
	window.input("key 6")
	window.xdotool("sleep 0.2 key F8")
	if script := recording(t, window, data); !regexp.MustCompile(`(?s)(press|hold|keyup) 5.* 6\b`).Match(script) {
		t.Errorf("5 is still down when 6 is pressed:\n%s", script)
	}
}

func TestWindowSavesARecordingWhenItIsTerminated(t *testing.T) {
	data := t.TempDir()
	window := newDisplay(t).start("handset", "--data", data, "--device", "generic")
	window.shown()
	window.input("key F8")
	window.input("key 5")
	halt(window.cmd)
	script, err := os.ReadFile(filepath.Join(data, "captures", "xdots-generic-001.txt"))
	if !bytes.Contains(script, []byte(" 5")) || !window.cmd.ProcessState.Success() {
		t.Errorf("%v, %v: the recording is\n%s", window.cmd.ProcessState, err, script)
	}
}

func TestWindowWithNoDisplay(t *testing.T) {
	for args, want := range map[string]string{
		"":                    "handset run",
		"--device nokia":      `"nokia"`,
		"--set size=9x9":      "9x9",
		"--speed 0":           "--speed",
		"--watch nowhere.txt": "nowhere.txt",
	} {
		cmd := exec.Command("handset", strings.Fields(args)...)
		cmd.Env = []string{"XDG_CONFIG_HOME=" + t.TempDir()}
		out, _ := cmd.CombinedOutput() // the status is checked below
		if cmd.ProcessState.ExitCode() != 2 || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte(want)) {
			t.Errorf("handset %s: status %d and %q, want 2 and one line with %q", args, cmd.ProcessState.ExitCode(), out, want)
		}
	}
}
