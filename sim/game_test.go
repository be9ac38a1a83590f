package sim

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
)

func TestTheStateIsIntegersAllTheWayDown(t *testing.T) {
	var check func(path string, typ reflect.Type)
	check = func(path string, typ reflect.Type) {
		switch kind := typ.Kind(); {
		case kind == reflect.Struct:
			for field := range typ.Fields() {
				check(path+"."+field.Name, field.Type)
			}
		case kind == reflect.Array:
			check(path+"[]", typ.Elem())
		case kind < reflect.Bool || kind > reflect.Uint64:
			t.Errorf("%s is a %v", path, kind)
		}
	}
	check("Game", reflect.TypeFor[Game]())
}

func TestACopyPlaysOnAlone(t *testing.T) {
	g, m := New(Options{Rules: Rules1}, 3), newMasher(3)
	for len(g.Snapshot().Bugs()) < 3 {
		g.Step(m.next())
	}
	twin, before := g, g.Result()
	var inputs []input.Buttons
	for !g.Over() {
		inputs = append(inputs, m.next())
		g.Step(inputs[len(inputs)-1])
	}
	want(t, "the copy meanwhile", twin.Result(), before)
	for _, held := range inputs {
		twin.Step(held)
	}
	want(t, "the games are equal", twin == g, true)
}

func TestNothingFeedsBack(t *testing.T) {
	plain, spoilt, m := New(Options{Rules: Rules1}, 4), New(Options{Rules: Rules1}, 4), newMasher(4)
	for !plain.Over() {
		held := m.next()
		plain.Step(held)
		spoilt.Step(held)
		clear(spoilt.Events())
		clear(spoilt.Snapshot().Bugs())
		*spoilt.Snapshot() = Snapshot{}
	}
	want(t, "result", spoilt.Result(), plain.Result())
}

func TestAFinishedGameStaysAsItIs(t *testing.T) {
	r := rigAt(t, Over)
	before := *r.Snapshot()
	result := r.Result()
	r.hold(keyA|keyB|left, Hz)
	want(t, "the snapshot is the same", *r.Snapshot() == before, true)
	want(t, "result", r.Result(), result)
	want(t, "events", len(r.log), 0)
}

func TestTheDigestRemembersEarlierWaves(t *testing.T) {
	a, b := rigField(t, 1), rigField(t, 1)
	b.tap(left)
	a.hold(0, 2)
	a.now.Waiting, b.now.Waiting = 0, 0
	a.reach(Turn)
	b.reach(Turn)
	b.players = a.players // the only difference left
	want(t, "the digests are equal", a.Result().Digest == b.Result().Digest, false)
}

func TestAGameAllocatesNothing(t *testing.T) {
	for _, m := range modes {
		g := m.newGame(5)
		allocations := testing.AllocsPerRun(3, func() {
			g.Game = New(Options{Rules: m.rules}, 5)
			arm(&g.Game, 8*m.crowns)
			for !g.Over() {
				g.step()
				g.Snapshot().Preview(g.Snapshot().Unit, 0)
			}
			g.Result()
		})
		want(t, m.name+": allocations", allocations, 0)
		want(t, m.name+": wave", g.Result().Wave, g.now.Waves)
	}
}

func TestOptions(t *testing.T) {
	for o, complaint := range map[Options]string{{Rules: newestRules + 1}: "upgrade", {Difficulty: Easy + 1}: "difficulty 2"} {
		if err := o.Validate(); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("%+v: got %v, want a mention of %q", o, err, complaint)
		}
	}
	defer func() { want(t, "New panics", recover() != nil, true) }()
	New(Options{Rules: newestRules + 1}, 1)
}

func TestNames(t *testing.T) {
	want(t, "names", fmt.Sprint(River, Twins, Beetle, Fog, Easy, Digest(255)), "river card twins beetle fog easy 00000000000000ff")
	want(t, "strangers", fmt.Sprint(Draft+1, Crown+1, King+1, Fog+1), "unknown phase unknown unit unknown bug unknown modifier")
}
