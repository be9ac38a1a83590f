package arcade

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

var onlySeed = flag.Uint64("seed", 0, "run the fault simulation with this seed alone")

const (
	price     = 2 // coins
	coinValue = 15
	racePrice = 2 // credits
)

var (
	playersPins = pins(input.Up, input.Down, input.Left, input.Right, input.A, input.B, input.Start, input.Coin)
	// serviceKey is F9. Once the cabinet is set up, its operator has no other way in.
	serviceKey = input.Switch{Source: input.Keys, Code: 67}
)

// simulation is a world with seeded visitors, operators and faults. The files
// beside this one have what can happen, and what is checked after every frame.
type simulation struct {
	*world
	rng    *rand.Rand
	counts map[string]int
	// setInMenu says that the price and the Service key are not in kiosk.toml.
	setInMenu bool
	goodFile  string
	priced    bool      // coins have a value
	club      *fakeClub // if the cabinet has several games
	// beforeUpdate is the state folder as it was before an update that is on trial.
	beforeUpdate map[string][]byte
	history      history
	// longestLull is the most that the cabinet is left alone.
	longestLull time.Duration

	disk    *fakedisk.Disk // nil if the world has a real folder
	trouble trouble
	ledger  ledger

	// Jobs take a while, so that a power cut can fall before, in or after them.
	jobs     []lateJob
	stopping bool // jobs run at once
}

type lateJob struct {
	due time.Duration
	run func()
}

// newSimulation returns a cabinet that is set up, on a fake disk or in a real folder.
func newSimulation(t *testing.T, seed uint64, realFolder bool) *simulation {
	t.Helper()
	s := &simulation{rng: rand.New(rand.NewPCG(seed, 0)), counts: map[string]int{}, setInMenu: seed%2 == 0, longestLull: time.Minute}
	s.goodFile = fmt.Sprintf("%scoins_per_credit = %d\n[input]\nplayers = 2\n[input.keys]\nservice = \"f9\"\n", paidFile, price)
	if s.priced = seed%4 == 1; s.priced {
		s.goodFile = strings.Replace(s.goodFile, "coins_per_credit = 2", "[coins]\nvalue = 15p\nprice = 30p", 1)
	}
	if seed%3 != 0 {
		s.club, s.goodFile = new(fakeClub), s.goodFile+fmt.Sprintf("[games.race]\ncredits = %d\n", racePrice)
	}
	if s.setInMenu {
		s.goodFile = "[cabinet]\nfree_play = true\n"
	}
	s.world = newWorld(t, s.goodFile)
	s.changeTitle = func(t *Title) {
		t.WalkAway, t.Rematch = fakeTicks*3/4, func(Settings) bool { return true }
		t.TopTen = func(_ Settings, players int) string { return [...]string{1: "solo", 2: "pairs"}[players] }
		if s.club != nil {
			*t = s.clubAround(*t)
		}
	}
	s.disk, s.drawEvery = s.fakeDisk(), 3001
	if realFolder {
		s.disk, s.world.disk = nil, store.Dir(t.TempDir())
	}
	s.mustBoot(s.setUp)
	s.runJob, s.eachFrame = s.delayJob, func() {
		s.runJobs()
		s.checkFrame()
	}
	s.loadJob = s.delayLoad
	s.ledger.open(s.saved())
	return s
}

func (s *simulation) setUp() {
	if !s.setInMenu {
		return
	}
	s.tap(input.Service)
	s.choose("Controls", "Learn controls")
	s.wait(s.schedule(append(playersPins, serviceKey)...))
	s.tap(input.B)
	s.choose("Coins", "Free play", "Prices", "Coins for a credit")
	if s.club != nil {
		s.tap(input.B, input.B)
		s.choose("Games", "RACE", "Price")
	}
}

// clubAround gives the game company. The last of them is sometimes taken out, and sometimes has a bug.
func (s *simulation) clubAround(home Title) Title {
	*s.club = fakeClub{}
	club := *s.club.title()
	club.Games[1] = home
	s.club.last.OnStep = func() {
		if s.oneIn(fakeTicks) {
			s.counts["panic"]++
			s.ledger.refunds += s.record().InPlay
			panic("bug")
		}
	}
	if s.oneIn(4) {
		s.counts["game taken out"]++
		club.Games = club.Games[:2]
	}
	return club
}

func (s *simulation) upTo(d time.Duration) time.Duration {
	return time.Duration(s.rng.Int64N(int64(d)))
}

func (s *simulation) oneIn(n int) bool { return s.rng.IntN(n) == 0 }

func (s *simulation) delayJob(run func()) {
	s.noteBooks()
	s.jobs = append(s.jobs, lateJob{s.Clock.Time + s.upTo(300*ms), run})
	s.runJobs()
}

// delayLoad lets the first look at a hung disk wait, and sometimes that at the spare folder too.
func (s *simulation) delayLoad(run func()) {
	if s.trouble.hung && (len(s.jobs) == 0 || s.oneIn(3)) {
		s.jobs = append(s.jobs, lateJob{run: run})
	} else {
		run()
	}
}

func (s *simulation) runJobs() {
	for len(s.jobs) > 0 && (s.stopping || !s.trouble.hung && s.jobs[0].due <= s.Clock.Time) {
		job := s.jobs[0]
		s.jobs = s.jobs[1:]
		job.run()
		s.noteDisk()
	}
}

// live runs the program once, for about that long, and ends it by a power cut
// or a clean stop. It calls between after each event.
func (s *simulation) live(length time.Duration, between func()) {
	s.stopping = false
	s.whileOff()
	cleanStop := s.disk == nil || s.oneIn(5)
	_ = s.boot(func() { // which fails if the power goes before the last save
		if s.app.view.effective.PIN == settings.Locked {
			s.insertCoins()
			s.repair()
		}
		if s.record().Lost && s.oneIn(2) {
			s.restore()
		}
		for end := s.Clock.Time + length; s.Clock.Time < end && !s.t.Failed(); between() {
			s.happen()
		}
		s.beginLastAct()
		if cleanStop {
			s.endTrouble() // moments before the stop, so only the last try can save
		} else {
			s.disk.CutAfter(s.rng.IntN(20))
			s.counts["power cut"]++
		}
		s.stopping = true
		s.runJobs()
	})
	s.noteBooks()
	if s.disk != nil {
		s.endTrouble()
		s.disk.PowerCut(s.rng)
	}
	s.checkWhatSurvived(cleanStop)
}

// run switches the cabinet on again and again until that much time has passed.
func (s *simulation) run(length, longestLife time.Duration) {
	s.longestLull = longestLife / 5
	for s.Clock.Time < length && !s.t.Failed() {
		s.live(s.upTo(longestLife), func() {})
		s.counts["boot"]++
	}
}

// simulate runs each seed for that long, and logs what happened in all.
func simulate(t *testing.T, first, last uint64, length, longestLife time.Duration) {
	t.Helper()
	if *onlySeed != 0 {
		first, last = *onlySeed, *onlySeed
	}
	counts := make([]map[string]int, last-first+1)
	t.Run("seeds", func(t *testing.T) {
		for seed := first; seed <= last; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				s := newSimulation(t, seed, false)
				s.run(length, longestLife)
				counts[seed-first] = s.counts
				if t.Failed() {
					t.Logf("at %v; to see it again, add -seed %d", s.Clock.Time, seed)
				}
			})
		}
	})
	total := map[string]int{}
	for _, c := range counts {
		for name, n := range c {
			total[name] += n
		}
	}
	t.Log(total)
	for _, name := range []string{
		"game", "refund", "refund for two", "power cut", "export", "restore", "failed restore", "hung disk", "start in trouble", "second process",
		"damaged settings", "lost saves", "second of warning", "left game", "rematch", "initials for two",
		"cut settings", "older restore", "restore after a loss", "undone update", "unreadable at the start", "hung at the start",
		"game taken out", "panic", "continue", "refund of a continue", "game with saved data",
	} {
		if total[name] == 0 && *onlySeed == 0 && !t.Failed() {
			t.Errorf("there was no %s, so this proves too little", name)
		}
	}
}

func TestFaults(t *testing.T) { simulate(t, 1, 6, 90*time.Minute, 5*time.Minute) }
