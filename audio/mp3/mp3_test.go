package mp3_test

import (
	"bytes"
	"embed"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/audio/mp3"
)

//go:embed testdata/*.mp3
var files embed.FS

func ExampleLoad() {
	tune := kiosk.Must(mp3.Load(files, "testdata/long.mp3"))

	audio.NewMixer().SetMusic(tune)
	fmt.Println(tune.Length())
	// Output: 6s
}

func read(name string) []byte { return kiosk.Must(files.ReadFile("testdata/" + name)) }

func load(file []byte) (audio.Sound, error) {
	return mp3.Load(fstest.MapFS{"a.mp3": {Data: file}}, "a.mp3")
}

func hear(tune audio.Sound, length time.Duration) []int16 {
	m := audio.NewMixer()
	m.Now = func() time.Duration { return 0 }
	m.SetMusic(tune)
	samples := make([]int16, length*audio.Rate/time.Second)
	_ = binary.Read(m, binary.LittleEndian, samples) // a mixer never fails
	return samples
}

// purity returns the share of the samples' power that is one unbroken tone of 440 Hz.
func purity(samples []int16) float64 {
	var sine, cosine, power float64
	for i, s := range samples {
		v, phase := float64(s), 2*math.Pi*440*float64(i)/audio.Rate
		sine, cosine, power = sine+v*math.Sin(phase), cosine+v*math.Cos(phase), power+v*v
	}
	return 2 * (sine*sine + cosine*cosine) / float64(len(samples)) / power
}

func noise(n int) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // never fails
	return data
}

func TestATuneRepeatsWithNoGapWhateverItsTags(t *testing.T) {
	for name, length := range map[string]time.Duration{"long.mp3": 6 * time.Second, "short.mp3": time.Second / 2} {
		file := read(name)
		for kind, file := range map[string][]byte{
			"plain":                     file,
			"with sound inside its tag": slices.Concat([]byte("ID3\x04\x00\x00\x00\x00\x10\x00"), read("low.mp3")[:512], make([]byte, 1536), file),
			"with a picture after it":   slices.Concat(file, []byte("APETAGEX"), noise(1<<18), []byte("TAG")),
			"after padding":             slices.Concat(make([]byte, 99), file),
		} {
			tune, err := load(file)
			if err != nil || tune.Length() != length {
				t.Fatalf("%s %s lasts %v: %v", name, kind, tune.Length(), err)
			}
			join := int(length * audio.Rate / time.Second)
			if got := purity(hear(tune, length+time.Second/10)[join-audio.Rate/10:]); got < 0.99 {
				t.Errorf("%s %s is %.3f pure across its join", name, kind, got)
			}
		}
	}
}

func TestARateThatTheLibraryMisreadsPlaysTrue(t *testing.T) {
	if got := purity(hear(kiosk.Must(load(read("misread.mp3"))), time.Second/2)[audio.Rate/10:]); got < 0.99 {
		t.Errorf("it is %.3f pure", got)
	}
}

func TestATunePlaysOnAfterDamage(t *testing.T) {
	file := read("long.mp3")
	copy(file[len(file)/4:], noise(700))
	samples := hear(kiosk.Must(load(file[:len(file)-50])), 4*time.Second)
	if got := purity(samples[3*audio.Rate:]); got < 0.99 {
		t.Errorf("it is %.3f pure", got)
	}
}

// inOrder has files that can only be read from the start, as a zip has.
type inOrder struct{ fs.FS }

func (o inOrder) Open(name string) (fs.File, error) {
	file, err := o.FS.Open(name)
	return struct{ fs.File }{file}, err
}

func TestATuneInAZipPlaysToo(t *testing.T) {
	if got := purity(hear(kiosk.Must(mp3.Load(inOrder{files}, "testdata/long.mp3")), time.Second)[audio.Rate/2:]); got < 0.99 {
		t.Errorf("it is %.3f pure", got)
	}
}

func TestATuneStaysInItsFile(t *testing.T) {
	file := bytes.Repeat(read("stereo.mp3"), 365)
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	m, before := audio.NewMixer(), live()
	tune := kiosk.Must(load(file))
	m.SetMusic(tune)
	_, _ = m.Read(make([]byte, audio.Rate))
	if added := live() - before; tune.Length() < 3*time.Minute || added > 100<<10 {
		t.Errorf("%v takes %d bytes", tune.Length(), added)
	}
	runtime.KeepAlive(m)
}

func TestAFileThatCannotBePlayedSaysWhatToDo(t *testing.T) {
	for want, file := range map[string][]byte{
		"it is not an MP3 file: use audio.LoadWAV": append([]byte("OggS"), noise(1<<20)...),
		"it is MPEG-2.5, at 8000 Hz":               read("low.mp3"),
		"it has 160 kbit/s at 22050 Hz":            read("widest.mp3"),
		"it changes from 44100 Hz":                 append(read("long.mp3"), read("short.mp3")...),
		"no sound in it":                           read("short.mp3")[:700],
	} {
		if _, err := load(file); !strings.HasPrefix(fmt.Sprint(err), "a.mp3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(read("misread.mp3")[:500])
	f.Add(append([]byte("ID3\x03\x00\x00\x00\x00\x00\x01-"), read("long.mp3")[:900]...))
	f.Fuzz(func(t *testing.T, file []byte) {
		if tune, err := load(file); err == nil && tune.Length() <= 0 {
			t.Errorf("it lasts %v", tune.Length())
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	m, second := audio.NewMixer(), make([]byte, 2*audio.Rate)
	m.SetMusic(kiosk.Must(mp3.Load(files, "testdata/long.mp3")))
	for b.Loop() {
		_, _ = m.Read(second)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
}
