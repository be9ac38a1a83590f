package realtime

import (
	"testing"
	"time"
)

// turns runs a loop of 10 ms turns that each use some of the core, and returns how long it was heavy.
func turns(l *load, length, busy time.Duration, moved bool) (heavy time.Duration) {
	const turn = 10 * time.Millisecond
	for range length / turn {
		if l.heavy(l.lastNow+turn, l.lastUsed+busy, moved) {
			heavy += turn
		}
	}
	return heavy
}

func TestRealTimeGoesWithOverloadAndComesBackAfterARest(t *testing.T) {
	var l load
	if heavy := turns(&l, time.Minute, 7*time.Millisecond, false); heavy != 0 {
		t.Errorf("at 70%% it was heavy for %v", heavy)
	}
	if light := time.Minute - turns(&l, time.Minute, 9*time.Millisecond, false); light > window {
		t.Errorf("at 90%% it kept real time for %v", light)
	}
	if heavy := turns(&l, time.Minute, time.Millisecond, false); (heavy - rest).Abs() > window {
		t.Errorf("it rested for %v", heavy)
	}
}

func TestAnotherThreadsTimeIsNotCounted(t *testing.T) {
	var l load
	if heavy := turns(&l, time.Second, time.Hour, true); heavy != 0 {
		t.Errorf("heavy for %v", heavy)
	}
}

func TestNothingIsTakenUnasked(t *testing.T) {
	for _, thread := range []*Thread{ForFrames(), ForButtons()} {
		thread.Check()
		thread.Release()
		if thread != nil {
			t.Error("a thread took real time before Enable")
		}
	}
}
